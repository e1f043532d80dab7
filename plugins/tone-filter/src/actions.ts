// The `/persona tone` commands, which the Tone tab calls too.

import type { LearnedRule } from '@persona-core/schema'
import type { Action, Mode } from 'dsh-persona-core-state'
import * as v from 'valibot'
import type { Overview, TryResult } from './action-types.ts'
import type { ToneContext } from './context.ts'
import { scoreReply } from './drift/score.ts'
import { describeRule, unlearn } from './learning/learned.ts'
import { filterText } from './stream/filter.ts'
import { voicesForPersona } from './voices.ts'

/** The tester runs at once on dsh's own thread, and this much Japanese takes about a tenth of a second. */
const MAX_TRY_LENGTH = 10_000
/** The page gets enough to page through, and a command no more than a screen. */
const LIST_LIMITS = { changes: 200, scores: 100, inCommand: 10, rulesInCommand: 50 }

const TryInput = v.object({
  text: v.pipe(
    v.string(),
    v.nonEmpty('Give a text to try: /persona tone try <text>'),
    v.maxLength(MAX_TRY_LENGTH, `The text must be at most ${MAX_TRY_LENGTH} characters.`),
  ),
  mode: v.optional(v.picklist(['work', 'chat'])),
})
const NOT_A_NUMBER = 'Give the number of a rule, as listed by /persona tone rules.'
const UndoInput = v.object({
  number: v.optional(v.pipe(v.number(NOT_A_NUMBER), v.integer(NOT_A_NUMBER))),
  at: v.optional(v.string()),
  id: v.optional(v.string()),
})

export function toneActions(context: ToneContext): Action[] {
  const { state, logs } = context
  const learned = () => state.persona.current().learned ?? []
  return [
    {
      name: 'tone.overview',
      personal: true,
      input: v.object({}),
      run: () => overview(context),
      command: {
        name: 'tone',
        summary: 'Show what was rewritten, and how well her voice holds',
        format: formatOverview,
      },
    } satisfies Action<object, Overview>,
    {
      name: 'tone.try',
      input: TryInput,
      run: ({ text, mode }) => tryText(context, text, mode),
      command: {
        name: 'tone try',
        arguments: '<text>',
        summary: 'Test her tone rules on a text',
        parse: (text) => ({ text }),
        format: formatTryResult,
      },
    } satisfies Action<v.InferOutput<typeof TryInput>, TryResult>,
    {
      name: 'tone.rules',
      personal: true,
      input: v.object({}),
      run: learned,
      command: {
        name: 'tone rules',
        summary: 'List the rules that she learned from your corrections',
        format: formatRules,
      },
    } satisfies Action<object, readonly LearnedRule[]>,
    {
      name: 'tone.undo',
      personal: true,
      input: UndoInput,
      run: (which, { source }) => unlearn(state.persona, source, which),
      command: {
        name: 'tone undo',
        arguments: '[number]',
        summary: 'Remove a learned rule, by default the newest',
        parse: (rest) => (rest ? { number: Number(rest.normalize('NFKC')) } : {}),
        format: (rule) => `Removed: ${describeRule(rule)}`,
      },
    } satisfies Action<v.InferOutput<typeof UndoInput>, LearnedRule>,
    {
      name: 'tone.clear',
      input: v.object({}),
      run: () => logs.clear().then(() => null),
      command: {
        name: 'tone clear',
        summary: 'Delete the record of rewrites',
        format: () => 'The record of rewrites is empty.',
      },
    } satisfies Action<object, null>,
  ]
}

function overview({ state, config, logs }: ToneContext): Overview {
  return {
    modes: config.modes,
    rewrite: config.rewrite.enabled,
    threshold: config.drift.threshold,
    changes: logs.changes().slice(-LIST_LIMITS.changes).toReversed(),
    scores: logs
      .scores()
      .slice(-LIST_LIMITS.scores)
      .map(({ at, score }) => ({ at, value: score })),
    learned: state.persona.current().learned ?? [],
  }
}

function tryText(
  { state, config }: ToneContext,
  text: string,
  mode: Mode = config.modes[0] ?? 'chat',
): TryResult {
  const voices = voicesForPersona(state.persona.current(), { mode, stage: state.relationship().stage })
  const { text: after, changes } = filterText(text, voices)
  return {
    before: text,
    after,
    rules: [...new Set(changes.flatMap(({ rules }) => rules))],
    score: scoreReply(text, voices)?.score ?? null,
  }
}

function formatOverview({ modes, rewrite, changes, scores, learned }: Overview): string {
  const recent = scores.slice(-LIST_LIMITS.inCommand).map(({ value }) => value.toFixed(2))
  return [
    `Rewriting in: ${modes.join(', ') || 'no mode'}. Model rewriting: ${rewrite ? 'on, so short replies do not stream' : 'off'}.`,
    `Voice scores, oldest first: ${recent.join(' ') || 'none yet'}`,
    '',
    formatRules(learned),
    '',
    changes.length > 0 ? 'Latest rewrites:' : 'Nothing has been rewritten yet.',
    ...changes
      .slice(0, LIST_LIMITS.inCommand)
      .map(({ before, after, rules }) => `- ${before}\n+ ${after || '(dropped)'}  [${rules.join(', ')}]`),
  ].join('\n')
}

function formatRules(learned: readonly LearnedRule[]): string {
  if (learned.length === 0) return 'She has learned no rules. Tell her, for example, "stop calling me boss".'
  const lines = learned.map(
    (rule, index) => `${index + 1}. ${describeRule(rule)}${rule.language ? ` (${rule.language})` : ''}`,
  )
  return [
    'Learned rules (/persona tone undo <number> removes one):',
    ...lines.slice(-LIST_LIMITS.rulesInCommand),
  ].join('\n')
}

function formatTryResult({ after, rules, score }: TryResult): string {
  const scored = score === null ? '' : ` Voice score before rewriting: ${score.toFixed(2)}.`
  return `${after}\n\n${rules.length > 0 ? `Rules: ${rules.join(', ')}.` : 'No rule applies.'}${scored}`
}

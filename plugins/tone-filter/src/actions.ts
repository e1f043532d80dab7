import type { LearnedRule } from '@persona-core/schema'
import type { Action, Mode } from 'dsh-persona-core-state'
import * as v from 'valibot'
import { scoreReply } from './drift/score.ts'
import { describeRule, unlearn } from './learning/learned.ts'
import type { Parts } from './parts.ts'
import type { Overview, Trial } from './reports.ts'
import { filterText } from './stream/filter.ts'
import { voicesOf } from './voices.ts'

const MAX_TRIAL = 10_000
const SHOWN = { changes: 200, scores: 100, inCommand: 10, rulesInCommand: 50 }

const TrialInput = v.object({
  text: v.pipe(
    v.string(),
    v.nonEmpty('Give a text to try: /persona tone try <text>'),
    v.maxLength(MAX_TRIAL, `The text must be at most ${MAX_TRIAL} characters.`),
  ),
  mode: v.optional(v.picklist(['work', 'chat'])),
})
const NOT_A_NUMBER = 'Give the number of a rule, as listed by /persona tone rules.'
const UndoInput = v.object({
  number: v.optional(v.pipe(v.number(NOT_A_NUMBER), v.integer(NOT_A_NUMBER))),
  at: v.optional(v.string()),
})

export function toneActions(parts: Parts): Action[] {
  const { state, record } = parts
  const learned = () => state.persona.current().learned ?? []
  return [
    {
      name: 'tone.overview',
      input: v.object({}),
      run: () => overview(parts),
      command: {
        name: 'tone',
        summary: 'Show what was rewritten, and how well her voice holds',
        format: formatOverview,
      },
    } satisfies Action<object, Overview>,
    {
      name: 'tone.try',
      input: TrialInput,
      run: ({ text, mode }) => trial(parts, text, mode),
      command: {
        name: 'tone try',
        arguments: '<text>',
        summary: 'Test her tone rules on a text',
        parse: (text) => ({ text }),
        format: formatTrial,
      },
    } satisfies Action<v.InferOutput<typeof TrialInput>, Trial>,
    {
      name: 'tone.rules',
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
      run: () => record.clear().then(() => null),
      command: {
        name: 'tone clear',
        summary: 'Delete the record of rewrites',
        format: () => 'The record of rewrites is empty.',
      },
    } satisfies Action<object, null>,
  ]
}

function overview({ state, config, record }: Parts): Overview {
  return {
    modes: config.modes,
    rewrite: config.rewrite.enabled,
    threshold: config.drift.threshold,
    changes: record.changes().slice(-SHOWN.changes).toReversed(),
    scores: record
      .scores()
      .slice(-SHOWN.scores)
      .map(({ at, score }) => ({ at, value: score })),
    learned: state.persona.current().learned ?? [],
  }
}

function trial({ state, config }: Parts, text: string, mode: Mode = config.modes[0] ?? 'chat'): Trial {
  const voices = voicesOf(state.persona.current(), { mode, stage: state.relationship().stage })
  const { text: after, changes } = filterText(text, voices)
  return {
    before: text,
    after,
    rules: [...new Set(changes.flatMap(({ rules }) => rules))],
    score: scoreReply(text, voices)?.score ?? null,
  }
}

function formatOverview({ modes, rewrite, changes, scores, learned }: Overview): string {
  const recent = scores.slice(-SHOWN.inCommand).map(({ value }) => value.toFixed(2))
  return [
    `Rewriting in: ${modes.join(', ') || 'no mode'}. Model rewriting: ${rewrite ? 'on, so short replies do not stream' : 'off'}.`,
    `Voice scores, oldest first: ${recent.join(' ') || 'none yet'}`,
    '',
    formatRules(learned),
    '',
    changes.length > 0 ? 'Latest rewrites:' : 'Nothing has been rewritten yet.',
    ...changes
      .slice(0, SHOWN.inCommand)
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
    ...lines.slice(-SHOWN.rulesInCommand),
  ].join('\n')
}

function formatTrial({ after, rules, score }: Trial): string {
  const scored = score === null ? '' : ` Voice score before rewriting: ${score.toFixed(2)}.`
  return `${after}\n\n${rules.length > 0 ? `Rules: ${rules.join(', ')}.` : 'No rule applies.'}${scored}`
}

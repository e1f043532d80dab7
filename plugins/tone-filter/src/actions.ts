// The `/persona tone` commands, which the Tone tab calls too.

import type { LearnedRule } from '@persona-core/schema'
import type { Action, Mode } from 'dsh-persona-core-state'
import * as v from 'valibot'
import type { Overview, TryResult } from './action-types.ts'
import type { ToneContext } from './context.ts'
import { scoreReply } from './drift/score.ts'
import { toneMessages } from './languages/tone-messages.ts'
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
    v.nonEmpty(() => toneMessages().noText),
    v.maxLength(MAX_TRY_LENGTH, () => toneMessages().textTooLong(MAX_TRY_LENGTH)),
  ),
  mode: v.optional(v.picklist(['work', 'chat'])),
})
const notNumber = () => toneMessages().notNumber
const UndoInput = v.object({
  number: v.optional(v.pipe(v.number(notNumber), v.integer(notNumber))),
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
        get summary() {
          return toneMessages().summaries.overview
        },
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
        get summary() {
          return toneMessages().summaries.try
        },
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
        get summary() {
          return toneMessages().summaries.rules
        },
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
        get summary() {
          return toneMessages().summaries.undo
        },
        parse: (rest) => (rest ? { number: Number(rest.normalize('NFKC')) } : {}),
        format: (rule) => toneMessages().removed(describeRule(rule)),
      },
    } satisfies Action<v.InferOutput<typeof UndoInput>, LearnedRule>,
    {
      name: 'tone.clear',
      input: v.object({}),
      run: () => logs.clear().then(() => null),
      command: {
        name: 'tone clear',
        get summary() {
          return toneMessages().summaries.clear
        },
        format: () => toneMessages().cleared,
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

function nameRules(rules: readonly string[]): string {
  const names: Record<string, string> = toneMessages().ruleNames
  return rules.map((rule) => names[rule] ?? rule).join(', ')
}

function formatOverview({ modes, rewrite, changes, scores, learned }: Overview): string {
  const messages = toneMessages()
  const recent = scores.slice(-LIST_LIMITS.inCommand).map(({ value }) => value.toFixed(2))
  return [
    `${messages.modes(modes.map((mode) => messages.modeNames[mode]))} ${rewrite ? messages.modelOn : messages.modelOff}`,
    messages.scores(recent.join(' ')),
    '',
    formatRules(learned),
    '',
    changes.length > 0 ? messages.rewrites : messages.noRewrites,
    ...changes
      .slice(0, LIST_LIMITS.inCommand)
      .map(
        ({ before, after, rules }) => `- ${before}\n+ ${after || messages.dropped}  [${nameRules(rules)}]`,
      ),
  ].join('\n')
}

function formatRules(learned: readonly LearnedRule[]): string {
  const messages = toneMessages()
  if (learned.length === 0) return `${messages.noRules} ${messages.noRulesHint}`
  const lines = learned.map(
    (rule, index) => `${index + 1}. ${describeRule(rule)}${rule.language ? ` (${rule.language})` : ''}`,
  )
  return [messages.rules, ...lines.slice(-LIST_LIMITS.rulesInCommand)].join('\n')
}

function formatTryResult({ after, rules, score }: TryResult): string {
  const messages = toneMessages()
  const scored = score === null ? '' : ` ${messages.score(score.toFixed(2))}`
  return `${after}\n\n${rules.length > 0 ? messages.applied(nameRules(rules)) : messages.noneApplied}${scored}`
}

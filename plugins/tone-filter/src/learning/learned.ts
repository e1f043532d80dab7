import { type LearnedRule, sameValue } from '@persona-core/schema'
import type { PersonaFile, PersonaSource } from 'dsh-persona-core-state'
import { quoted } from '../drift/reminder.ts'
import { toneMessages } from '../languages/tone-messages.ts'
import { ruleId } from './rule-id.ts'

const undated = ({ at: _at, ...rule }: LearnedRule) => rule
const keysOf = (rule: LearnedRule) => Object.keys(rule).sort().join()

/** Appends rules to `learned` in persona.yaml, but for those that are in force already. */
export async function learn(file: PersonaFile, rules: readonly LearnedRule[], at: number): Promise<void> {
  await file.edit('learning', ({ learned = [] }) => {
    const added = rules
      .filter((rule) => !isInForce(rule, learned))
      .map((rule) => ({ ...rule, at: new Date(at).toISOString() }))
    return added.length > 0 ? [{ path: ['learned'], value: [...learned, ...added] }] : []
  })
}

/** Removes the rules that were learned from the turn at this time. */
export async function unlearnFrom(file: PersonaFile, at: number): Promise<void> {
  await file.edit('learning', ({ learned = [] }) => {
    const kept = learned.filter((rule) => rule.at !== new Date(at).toISOString())
    return kept.length < learned.length
      ? [{ path: ['learned'], value: kept.length > 0 ? kept : undefined }]
      : []
  })
}

/** Bans add up. Any other rule holds only until a later one sets the same key. */
function isInForce(rule: LearnedRule, learned: readonly LearnedRule[]): boolean {
  const alike = learned.map(undated).filter((other) => keysOf(other) === keysOf(rule))
  return (rule.banned ? alike : alike.slice(-1)).some((other) => sameValue(other, rule))
}

/** Removes a rule by its id or its number, by default the newest. `at` guards a number against a changed list. */
export async function unlearn(
  file: PersonaFile,
  source: PersonaSource,
  { id, number, at }: { id?: string; number?: number; at?: string },
): Promise<LearnedRule> {
  let removed: LearnedRule = {}
  await file.edit(source, ({ learned = [] }) => {
    const index = id ? learned.map(ruleId).indexOf(id) : (number ?? learned.length) - 1
    const rule = learned[index]
    if (learned.length === 0) throw new Error(toneMessages().noRules)
    if (!rule && !id) throw new Error(toneMessages().noSuchRule(index + 1))
    if (!rule || (at !== undefined && rule.at !== at)) throw new Error(toneMessages().rulesChanged)
    removed = rule
    return [{ path: learned.length === 1 ? ['learned'] : ['learned', index], value: undefined }]
  })
  return removed
}

/** In a few words: English for the model, and the caller's language for a command. */
export function describeRule({
  banned,
  emoji,
  politeness,
  address,
  style,
  language: _language,
  at: _at,
  ...other
}: LearnedRule): string {
  const words = toneMessages().rule
  const phrases = banned?.map((entry) => (typeof entry === 'string' ? entry : entry.phrase))
  return [
    phrases && words.banned(quoted(phrases)),
    emoji !== undefined && (emoji ? words.emojiOn : words.emojiOff),
    politeness && words.politeness[politeness],
    address && words.address(quoted([address])),
    style && words.style(quoted([style])),
    ...Object.entries(other).map(([key, value]) => `${key}: ${JSON.stringify(value)}`),
  ]
    .filter(Boolean)
    .join('; ')
}

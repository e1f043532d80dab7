/** Lets a model's labels, which the emotion layer asks for, overrule the patterns that find corrections. */
import type { LearnedRule } from '@persona-core/schema'
import { detectLanguage, quotesUser } from '@persona-core/text'
import type { LabelledTurn, PersonaState } from 'dsh-persona-core-state'
import { findCorrections } from './corrections.ts'
import { learn, unlearnFrom } from './learned.ts'
import { ruleFromProposal } from './proposals.ts'

type LabelledMessage = LabelledTurn['messages'][number]

export async function takeLabels(state: PersonaState, turn: LabelledTurn): Promise<void> {
  const corrections = turn.messages.filter(({ labels }) => labels.toneCorrection)
  if (corrections.length === 0) {
    if (turn.messages.some(patternsFindCorrection)) await unlearnFrom(state.persona, turn.at)
    return
  }
  // Where the two agree there is nothing to do, and a rule that the user has removed since must not come back.
  const missed = corrections.filter((message) => !patternsFindCorrection(message))
  const rules = missed.flatMap((message) => rulesOf(message, turn.replyBefore ?? ''))
  const mayLearn = state.policy.allows({
    use: 'learn',
    what: { personal: true, needsUser: true },
    from: turn,
  })
  if (rules.length > 0 && mayLearn) await learn(state.persona, rules, turn.at)
}

function patternsFindCorrection({ typed }: LabelledMessage): boolean {
  const { rules, vague } = findCorrections(typed)
  return vague || rules.length > 0
}

function rulesOf({ typed, labels: { toneCorrection } }: LabelledMessage, replyBefore: string): LearnedRule[] {
  if (!toneCorrection || !quotesUser(toneCorrection.quote, [typed])) return []
  const { emoji, politeness } = toneCorrection
  const language = detectLanguage(typed)
  return [
    ruleFromProposal(toneCorrection, `${typed}\n${replyBefore}`),
    emoji === false ? { emoji } : undefined,
    politeness && { politeness, ...(language && { language }) },
  ].filter((rule) => rule !== undefined)
}

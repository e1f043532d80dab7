/** Has the background model label each message, and puts its labels in place of the rules' verdicts. */
import type { MessageLabels, PersonaState, ReviewedTurn, Reviewer, SettledTurn } from 'dsh-persona-core-state'
import type { Config } from './config.ts'
import type { Corrections } from './corrections.ts'
import { regardOf } from './effects.ts'
import { Answer, INSTRUCTIONS, type Label, maxTokensFor } from './review-question.ts'

export function createReviewer(state: PersonaState, config: Config, corrections: Corrections): Reviewer {
  function mayReview(turn: SettledTurn): boolean {
    if (turn.messages.some(({ discreet }) => discreet)) return false
    // Someone who is upset types unlike themselves, so doubt about who it is must not leave a false hit standing.
    const personal = turn.perception.familiarity !== 'unsure'
    return state.policy.allows({ use: 'learn', what: { personal }, from: turn })
  }

  async function apply(turns: readonly ReviewedTurn[], { labels }: Answer): Promise<void> {
    const labelled = turns
      .map((turn) => ({
        ...turn,
        messages: turn.messages.flatMap(({ number, id, typed }) => {
          const label = labels.find(({ message }) => message === number)
          return label ? { id, typed, verdict: label.verdict, labels: sharedLabels(label) } : []
        }),
      }))
      .filter(({ messages }) => messages.length > 0)
    if (labelled.length === 0) return
    // The service goes first, since whether an offence is excused depends on the distress that it then knows of.
    await state.relabel(labelled)
    await corrections.takeLabels(labelled)
  }

  return {
    instructions: INSTRUCTIONS,
    formerJobKind: 'emotion.review',
    disabledBy: config.modelReview ? undefined : 'modelReview: false',
    wants: (turn) => mayReview(turn) && { urgent: turn.messages.some(needsReviewAtOnce) },
    question({ turns, confidential }) {
      // The workspace may have been marked since its turns were queued.
      if (confidential) return undefined
      return {
        schema: Answer,
        maxTokens: maxTokensFor(turns.flatMap(({ messages }) => messages).length),
        apply: (answer: Answer) => apply(turns, answer),
      }
    },
  }
}

/** A false offence or alarm does harm for as long as it stands. */
function needsReviewAtOnce({
  perception: { regard, alarm = 'none' },
}: SettledTurn['messages'][number]): boolean {
  return regard === 'abusive' || regard === 'dismissive' || alarm !== 'none'
}

function sharedLabels({ verdict, mode, distress, tone }: Label): MessageLabels {
  const toneCorrection = tone && {
    quote: tone.quote,
    phrases: tone.phrases,
    ...(tone.emoji === false && { emoji: tone.emoji }),
    ...(tone.politeness && { politeness: tone.politeness }),
    ...(tone.style && { style: tone.style }),
  }
  return { mode, distress, regard: regardOf(verdict), ...(toneCorrection && { toneCorrection }) }
}

/** Replaces a verdict everywhere that it counted: her feelings, the mood chart and the relationship. */
import type { LabelledTurn, PersonaState } from 'dsh-persona-core-state'
import type { Correction, Diary } from './diary.ts'
import { excusedBy, growthOf } from './effects.ts'
import type { MoodHistory } from './history.ts'
import type { Verdict } from './reading/verdict.ts'

export const LAYER_NAME = 'emotion'

interface JudgedTurn extends LabelledTurn {
  readonly messages: readonly (LabelledTurn['messages'][number] & { readonly verdict: Verdict })[]
}

export function createCorrections(state: PersonaState, diary: Diary, history: MoodHistory) {
  async function correctFeelings(corrections: readonly Correction[]): Promise<void> {
    await history.shift(await diary.correct(corrections), state.presence().timeZone)
  }

  return {
    async takeLabels(turns: readonly JudgedTurn[]): Promise<void> {
      const correctionsOf = ({ at, messages }: JudgedTurn): Correction[] =>
        messages.map(({ id, verdict, labels }) => ({
          id,
          verdict: excusedBy(state.distressAt(at), verdict),
          chat: labels.mode === 'chat',
          judge: 'model',
        }))
      await correctFeelings(turns.flatMap(correctionsOf))
      const revised = turns.map((judged) => {
        const { session, turn } = judged
        // The diary knows what the user has taken back, unless it has been reset since.
        const entries = diary.entriesOf(session, turn)
        return { session, turn, growth: growthOf(entries.length > 0 ? entries : correctionsOf(judged)) }
      })
      await state.reviseGrowth(LAYER_NAME, revised)
    },

    /** The user says that the message was not about her. */
    async undo(id: string): Promise<void> {
      await correctFeelings([{ id, verdict: 'neutral', judge: 'user' }])
      const { session, turn } = diary.find(id) ?? {}
      if (session === undefined || turn === undefined) return
      await state.reviseGrowth(LAYER_NAME, [
        { session, turn, growth: growthOf(diary.entriesOf(session, turn)) },
      ])
    },
  }
}

export type Corrections = ReturnType<typeof createCorrections>

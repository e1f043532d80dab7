// The Tone log: what was rewritten, and how each reply scored.

import { maskSecrets } from '@persona-core/secrets'
import { holdsMemory } from '@persona-core/text'
import type { Erasure, PersonaState, Situation } from 'dsh-persona-core-state'
import * as v from 'valibot'
import { type Change, RULE_NAMES } from './action-types.ts'
import { toneMessages } from './languages/tone-messages.ts'

const commonFields = { at: v.number(), workspace: v.string() }
const ChangeEntry = v.object({
  ...commonFields,
  /** The turn of the reply. Entries of the first release lack it. */
  session: v.optional(v.string()),
  turn: v.optional(v.number()),
  before: v.string(),
  after: v.string(),
  rules: v.array(v.picklist(RULE_NAMES)),
})
type ChangeEntry = v.InferOutput<typeof ChangeEntry>
const ScoreEntry = v.object({ ...commonFields, score: v.number() })

/** Enough for any one sentence, and it keeps a reply that a model reworded from filling the log. */
const MAX_LOGGED_LENGTH = 1000

/** Both files drop their oldest lines. Each holds about a thousand, which is more than the Tone tab shows. */
export function openToneLogs(state: PersonaState) {
  const changes = state.log('tone/changes.jsonl', { version: 1, schema: ChangeEntry, maxBytes: 256 * 1024 })
  const scores = state.log('tone/scores.jsonl', { version: 1, schema: ScoreEntry, maxBytes: 128 * 1024 })
  const stamp = ({ session }: Situation) => ({ at: state.now(), workspace: session.workspace })

  function isErasedBy(erasure: Erasure, entry: ChangeEntry): boolean {
    if (erasure.kind === 'workspace') return state.appliesIn(erasure.workspace, entry.workspace)
    if (erasure.kind === 'everything' || erasure.all) return true
    return (
      erasure.turns.some(({ session, turn }) => session === entry.session && turn === entry.turn) ||
      erasure.texts.some((memory) => holdsMemory(`${entry.before}\n${entry.after}`, memory))
    )
  }

  return {
    changes: changes.read,
    scores: scores.read,
    addScore: (situation: Situation, score: number) => scores.append({ ...stamp(situation), score }),

    /** `source` is the text in which the changes were made. */
    async addChanges(situation: Situation, made: readonly Change[], source: string): Promise<void> {
      const masked = maskSecrets(source)
      const entries = made
        .map(({ before, after, rules }) => ({
          before: maskSecrets(before),
          after: maskSecrets(after),
          rules,
        }))
        // A sentence that is masked otherwise alone than in its place holds part of a secret.
        .filter(({ before }) => masked.includes(before))
        .map(({ before, after, rules }) => ({
          ...stamp(situation),
          session: situation.session.id,
          turn: situation.turn,
          before: truncate(before),
          after: truncate(after),
          rules: [...rules],
        }))
      if (entries.length > 0) await changes.append(...entries)
    },

    clear: () => changes.remove(() => true),

    describeErasure(erasure: Erasure): string[] {
      const count = changes.read().filter((entry) => isErasedBy(erasure, entry)).length
      return count > 0 ? [toneMessages().erased(count)] : []
    },

    async erase(erasure: Erasure): Promise<void> {
      await changes.remove((entry) => isErasedBy(erasure, entry))
      if (erasure.kind !== 'workspace') return
      await scores.remove(({ workspace }) => state.appliesIn(erasure.workspace, workspace))
    },

    async moveWorkspace({ from, to }: { readonly from: string; readonly to: string }): Promise<void> {
      const moved = <T extends { workspace: string }>(entry: T) =>
        entry.workspace === from ? { ...entry, workspace: to } : entry
      await Promise.all([changes.update(moved), scores.update(moved)])
    },
  }
}

export type ToneLogs = ReturnType<typeof openToneLogs>

const truncate = (text: string) => text.trim().slice(0, MAX_LOGGED_LENGTH).toWellFormed()

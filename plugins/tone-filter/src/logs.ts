import { maskSecrets } from '@persona-core/secrets'
import type { Conversation, Erasure, Surroundings } from 'dsh-persona-core-state'
import * as v from 'valibot'
import { type Change, RULE_NAMES } from './action-types.ts'

const commonFields = { at: v.number(), workspace: v.string() }
const ChangeEntry = v.object({
  ...commonFields,
  before: v.string(),
  after: v.string(),
  rules: v.array(v.picklist(RULE_NAMES)),
})
const ScoreEntry = v.object({ ...commonFields, score: v.number() })

/** Enough for any one sentence, and it keeps a reply that a model reworded from filling the log. */
const MAX_LOGGED_LENGTH = 1000

/** What was rewritten, and how each reply scored. Both logs drop their oldest lines. */
export function openToneLogs(state: Surroundings) {
  const changes = state.log('tone/changes.jsonl', { version: 1, schema: ChangeEntry, maxBytes: 256 * 1024 })
  const scores = state.log('tone/scores.jsonl', { version: 1, schema: ScoreEntry, maxBytes: 128 * 1024 })
  const stamp = ({ workspace }: Conversation) => ({ at: state.now(), workspace })

  return {
    changes: changes.read,
    scores: scores.read,
    addScore: (session: Conversation, score: number) => scores.append({ ...stamp(session), score }),

    /** `source` is the text in which the changes were made. */
    async addChanges(session: Conversation, made: readonly Change[], source: string): Promise<void> {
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
          ...stamp(session),
          before: clip(before),
          after: clip(after),
          rules: [...rules],
        }))
      if (entries.length > 0) await changes.append(...entries)
    },

    clear: () => changes.remove(() => true),

    async erase(erasure: Erasure): Promise<void> {
      // She may have told a forgotten memory in any words, on any day, so no sentence of hers can stay.
      if (erasure.kind === 'memory') await changes.remove(() => true)
      if (erasure.kind !== 'workspace') return
      await changes.remove(({ workspace }) => workspace === erasure.workspace)
      await scores.remove(({ workspace }) => workspace === erasure.workspace)
    },
  }
}

export type ToneLogs = ReturnType<typeof openToneLogs>

const clip = (text: string) => text.trim().slice(0, MAX_LOGGED_LENGTH).toWellFormed()

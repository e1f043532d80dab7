// The record of what the model proposed and was not stored, with the reason.

import { holdsMemory } from '@persona-core/text'
import type { Action, Erasure, PersonaState } from 'dsh-persona-core-state'
import * as v from 'valibot'
import { messages } from '../languages/messages.ts'
import { DAY } from '../store/memory.ts'

/** A few hundred lines, which is weeks of ordinary use. */
const MAX_BYTES = 64 * 1024
const MOST_LISTED = 20

const REASONS = [
  'invalid',
  'too-many',
  'unsupported',
  'not-the-user',
  'private',
  'forgotten',
  'overtaken',
  'known',
  'not-replaced',
] as const
export type DropReason = (typeof REASONS)[number]

const Dropped = v.object({
  at: v.number(),
  workspace: v.string(),
  session: v.string(),
  turn: v.number(),
  reason: v.picklist(REASONS),
  text: v.optional(v.string()),
})
export type Dropped = v.InferOutput<typeof Dropped>

const lineOf = ({ at, reason, text }: Dropped) =>
  `${new Date(at).toISOString().slice(0, 10)} ${text === undefined ? messages().dropped.textNotKept : JSON.stringify(text)}: ${messages().dropped.reasons[reason]}.`

export function openDroppedLog(state: PersonaState) {
  const log = state.log('memory/dropped.jsonl', { version: 1, schema: Dropped, maxBytes: MAX_BYTES })

  function isErased({ workspace, session, turn, text }: Dropped, erasure: Erasure): boolean {
    if (erasure.kind === 'workspace') return state.appliesIn(erasure.workspace, workspace)
    if (erasure.kind === 'everything' || erasure.all) return true
    return (
      erasure.turns.some((source) => source.session === session && source.turn === turn) ||
      erasure.texts.some((forgotten) => text !== undefined && holdsMemory(text, forgotten))
    )
  }

  const action = {
    name: 'memory.dropped',
    input: v.object({}),
    personal: true,
    run: (_input, { session, cwd }) =>
      log
        .read()
        .filter(({ workspace }) => state.appliesIn(workspace, session?.workspace ?? cwd))
        .slice(-MOST_LISTED),
    command: {
      name: 'learning dropped',
      get summary() {
        return messages().summaries.dropped
      },
      format: (dropped) => dropped.map(lineOf).join('\n') || messages().dropped.none,
    },
  } satisfies Action<object, Dropped[]>

  return {
    record: (dropped: readonly Dropped[]) => log.append(...dropped),
    action,

    async erase(erasure: Erasure): Promise<void> {
      if (erasure.kind !== 'everything') await log.remove((dropped) => isErased(dropped, erasure))
    },

    moveWorkspace: ({ from, to }: { from: string; to: string }) =>
      log.update((dropped) => (dropped.workspace === from ? { ...dropped, workspace: to } : dropped)),

    doctorNotes(): string[] {
      const count = log.read().filter(({ at }) => state.now() - at < 7 * DAY).length
      return count > 0 ? [messages().dropped.lately(count)] : []
    },
  }
}

// The record of what the model proposed and was not stored, with the reason.
import { holdsMemory } from '@persona-core/text'
import type { Action, Erasure, PersonaState } from 'dsh-persona-core-state'
import * as v from 'valibot'
import { DAY } from '../store/memory.ts'

/** A few hundred lines, which is weeks of ordinary use. */
const MAX_BYTES = 64 * 1024
const MOST_LISTED = 20

const EXPLANATIONS = {
  invalid: 'it had no text, or too much',
  'too-many': 'the answer held too many proposals',
  unsupported: 'nothing in the conversation bears it out',
  'not-the-user': 'it does not rest on your own words',
  private: 'it is personal, and the turn was private',
  forgotten: 'you had it forgotten',
  overtaken: 'the matter was changed after that turn',
  known: 'she knew it already',
  'not-replaced': 'it was stored, but could not replace the memory that the model named',
}
export type DropReason = keyof typeof EXPLANATIONS

const Dropped = v.object({
  at: v.number(),
  workspace: v.string(),
  session: v.string(),
  turn: v.number(),
  reason: v.picklist(Object.keys(EXPLANATIONS) as DropReason[]),
  text: v.optional(v.string()),
})
export type Dropped = v.InferOutput<typeof Dropped>

const lineOf = ({ at, reason, text }: Dropped) =>
  `${new Date(at).toISOString().slice(0, 10)} ${text === undefined ? '(text not kept)' : JSON.stringify(text)}: ${EXPLANATIONS[reason]}.`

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
      summary: 'Show what was proposed as a memory here and not stored, and why',
      format: (dropped) => dropped.map(lineOf).join('\n') || 'No proposal was dropped in this workspace.',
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
      const proposals = count === 1 ? '1 proposed memory was' : `${count} proposed memories were`
      return count > 0 ? [`${proposals} dropped in the last week. /persona learning dropped says why.`] : []
    },
  }
}

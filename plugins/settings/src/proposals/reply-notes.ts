import type { LoggedSession, ReplyNote } from 'dsh-persona-core-state'
import type { Proposal } from './pending.ts'
import { TOOL } from './tool.ts'

/** Puts each proposal that still waits under the reply in whose turn her tool made it. */
export function annotateReplies(
  pending: readonly Proposal[],
  { replies }: LoggedSession,
): ReplyNote<Proposal[]>[] {
  return replies
    .filter(({ toolResults }) => toolResults.some(({ name }) => name === TOOL))
    .map(({ turn, startedAt, endedAt }) => ({
      turn,
      note: pending.filter(({ at }) => startedAt <= at && at <= endedAt),
    }))
    .filter(({ note }) => note.length > 0)
}

// What the tone filter shows under a reply: what it corrected there, and the rules that the message taught her.
import type { LoggedReply, LoggedSession, ReplyNote } from 'dsh-persona-core-state'
import type { ToneNote } from './action-types.ts'
import type { ToneContext } from './context.ts'
import { findCorrections } from './learning/corrections.ts'

export function annotateReplies(
  { state, logs }: ToneContext,
  { replies }: LoggedSession,
): ReplyNote<ToneNote>[] {
  const changesIn = Map.groupBy(logs.changes(), ({ session, turn }) => `${session} ${turn}`)
  const { learned = [] } = state.persona.current()

  /** A rule bears the time of its turn. Another session may have been running too, so the words must fit. */
  function rulesFrom({ startedAt, endedAt, said }: LoggedReply) {
    const rules = learned.filter(({ at = '' }) => startedAt <= Date.parse(at) && Date.parse(at) <= endedAt)
    return rules.length > 0 && said.some((text) => findCorrections(text).rules.length > 0) ? rules : []
  }

  return replies.flatMap((reply) => {
    const logged = changesIn.get(`${reply.session} ${reply.turn}`) ?? []
    const note = {
      changes: logged.map(({ before, after, rules }) => ({ before, after, rules })),
      learned: rulesFrom(reply),
    }
    return note.changes.length + note.learned.length > 0 ? [{ turn: reply.turn, note }] : []
  })
}

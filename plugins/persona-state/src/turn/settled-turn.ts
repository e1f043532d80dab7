import type { SettledTurn } from '../contract/index.ts'
import { routeOf } from '../host/messages.ts'
import { finalReplyIn } from '../host/session-log.ts'
import { toolCallsIn } from '../host/tool-calls.ts'
import type { OpenTurn, SessionState } from '../sessions/sessions.ts'
import type { Reader } from './reader.ts'

/** An ended turn as the layers get it. Nothing if no human message of it reached the host's log. */
export function toSettledTurn(
  state: SessionState,
  turn: OpenTurn,
  completed: boolean,
  reader: Reader,
): SettledTurn | undefined {
  const { events, was } = turn
  const loggedIds = new Set<string>(
    events.flatMap((event) => (event.type === 'user/message' ? [event.data.id] : [])),
  )
  const messages = turn.readings
    .filter(({ perceived }) => loggedIds.has(perceived.message.id))
    .map((reading) => ({
      ...reader.situationOf(reading, state, was.discreet),
      message: reading.perceived.message,
    }))
  const last = messages.at(-1)
  if (!last) return undefined

  return {
    ...last,
    // A job reads the whole turn, so a hold on any part of it holds all of it.
    appraisal: { ...last.appraisal, hold: messages.some(({ appraisal }) => appraisal.hold) },
    messages,
    reply: finalReplyIn(events),
    usedTools: reader.usedWorkTools(turn),
    toolCalls: toolCallsIn(events),
    completed,
    sent: turn.sentKeys,
    route: routeOf(state.session),
  }
}

import type { Context } from '@deepseek-ai/cordis'
import type { SessionEvent, SessionId } from '@deepseek-ai/dsh-session'
import type {} from '@deepseek-ai/dsh-session-query'
import { isHuman, textOf, toolsCalledIn } from './session.ts'

interface LoggedTurn {
  turn: number
  said: string[]
  reply: string
}

function turnsIn(events: readonly SessionEvent[], wanted: readonly number[]): LoggedTurn[] {
  const turns: LoggedTurn[] = []
  let open: LoggedTurn | undefined
  for (const event of events) {
    if (event.type === 'turn/start' && wanted.includes(event.data.turn)) {
      open = { turn: event.data.turn, said: [], reply: '' }
      turns.push(open)
    } else if (event.type === 'turn/end') {
      open = undefined
    } else if (open && event.type === 'user/message' && isHuman(event.data)) {
      open.said.push(textOf(event.data))
    } else if (open && event.type === 'assistant/message' && toolsCalledIn(event.data.message).length === 0) {
      open.reply = textOf(event.data.message)
    }
  }
  return turns
}

/** What the human typed and her final prose, from the host's log, which compaction does not shorten. */
export async function readTurns(
  ctx: Context,
  sessionId: string,
  wanted: readonly number[],
): Promise<LoggedTurn[]> {
  const query = ctx.get('sessionQuery')
  if (!query) throw new Error('dsh cannot read sessions at the moment')
  return turnsIn((await query.readSession(sessionId as SessionId)).events, wanted)
}

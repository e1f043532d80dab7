import type { Context } from '@deepseek-ai/cordis'
import type { SessionEvent } from '@deepseek-ai/dsh-session'
import type {} from '@deepseek-ai/dsh-session-query'
import { isHuman, textOf, toolsCalledIn } from './session.ts'

interface Log {
  readonly events: readonly SessionEvent[]
}
/** `sessionQuery` in 0.2. */
interface Observer {
  observeSession(id: string, options: { projectionMode: 'none' }): Promise<Log & Disposable>
}
/** `sessionPersistence` in 0.1. */
interface Inspector {
  inspect(id: string): Promise<Log>
}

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

/**
 * `readSession` works on both hosts, but first lists every stored session and then copies the whole log, so
 * learning would slow down as they pile up. Each host has its own way to borrow one log.
 */
async function eventsOf(ctx: Context, id: string): Promise<readonly SessionEvent[]> {
  const query = ctx.get('sessionQuery') as Partial<Observer> | undefined
  if (!query) throw new Error('dsh cannot read sessions at the moment')
  if (!query.observeSession) return (await (ctx.get('sessionPersistence') as Inspector).inspect(id)).events
  using observation = await query.observeSession(id, { projectionMode: 'none' })
  return observation.events
}

/** What the human typed and her final prose, from the host's log, which compaction does not shorten. */
export async function readTurns(
  ctx: Context,
  sessionId: string,
  wanted: readonly number[],
): Promise<LoggedTurn[]> {
  return turnsIn(await eventsOf(ctx, sessionId), wanted)
}

import type { Context } from '@deepseek-ai/cordis'
import type { SessionEvent, SessionHeader } from '@deepseek-ai/dsh-session'
import type {} from '@deepseek-ai/dsh-session-query'
import type { ToolCall } from '../contract/index.ts'
import { commandMessages } from '../languages/command-messages.ts'
import { isHuman, textOf, toolsCalledIn, typedTextOf } from './messages.ts'
import { toolCallsIn } from './tool-calls.ts'

export interface Log {
  readonly header: SessionHeader
  readonly events: readonly SessionEvent[]
}
/** `sessionQuery` in 0.2. */
interface Observer {
  observeSession(id: string, options: { projectionMode: 'none' }): Promise<Log & Disposable>
}
/** `sessionPersistence` in 0.1. */
interface Inspector {
  inspect(id: string): Promise<Pick<Log, 'events'> & { meta: SessionHeader }>
}

export interface LoggedTurn {
  readonly turn: number
  readonly said: readonly string[]
  readonly messageIds: readonly string[]
  readonly reply: string
  readonly toolCalls: readonly ToolCall[]
}

/** Her last prose, unless she went on to call a tool and never came back from it. */
export function finalReplyIn(events: readonly SessionEvent[]): string {
  const message = events.findLast((event) => event.type === 'assistant/message')?.data.message
  return message && toolsCalledIn(message).length === 0 ? textOf(message) : ''
}

export function toLoggedTurn(turn: number, events: readonly SessionEvent[]): LoggedTurn {
  const incoming = events.flatMap((event) => (event.type === 'user/message' ? [event.data] : []))
  const human = incoming.filter(isHuman)
  return {
    turn,
    said: human.map((message) => typedTextOf(message, incoming)),
    messageIds: human.map(({ id }) => id),
    reply: finalReplyIn(events),
    toolCalls: toolCallsIn(events),
  }
}

/** The events of each turn by its number, from `turn/start` to `turn/end`. */
export function eventsByTurn(events: readonly SessionEvent[]): Map<number, SessionEvent[]> {
  const byTurn = new Map<number, SessionEvent[]>()
  let open: SessionEvent[] | undefined
  for (const event of events) {
    if (event.type === 'turn/start') {
      open = []
      byTurn.set(event.data.turn, open)
    }
    open?.push(event)
    if (event.type === 'turn/end') open = undefined
  }
  return byTurn
}

/**
 * `readSession` works on both hosts, but first lists every stored session and then copies the whole log, so
 * learning would slow down as they pile up. Each host has its own way to borrow one log.
 */
export async function readLog(ctx: Context, id: string): Promise<Log> {
  const query = ctx.get('sessionQuery') as Partial<Observer> | undefined
  if (!query) throw new Error(commandMessages().sessionsUnreadable)
  if (!query.observeSession) {
    const { meta, events } = await (ctx.get('sessionPersistence') as Inspector).inspect(id)
    return { header: meta, events }
  }
  using observation = await query.observeSession(id, { projectionMode: 'none' })
  return { header: observation.header, events: observation.events }
}

/** What was typed, done and answered in these turns, from the host's log, which compaction does not shorten. */
export async function readTurns(
  ctx: Context,
  sessionId: string,
  wanted: readonly number[],
): Promise<LoggedTurn[]> {
  const { events } = await readLog(ctx, sessionId)
  return [...eventsByTurn(events)]
    .filter(([turn]) => wanted.includes(turn))
    .map(([turn, ofTurn]) => toLoggedTurn(turn, ofTurn))
}

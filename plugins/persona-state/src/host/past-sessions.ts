// Reads dsh's stored sessions, for what was said before she was installed.
import type { Context } from '@deepseek-ai/cordis'
import type { SessionEvent, SessionHeader } from '@deepseek-ai/dsh-session'
import type { Route } from '../contract/index.ts'
import { isNotes, timeZoneOf } from './messages.ts'
import { eventsByTurn, type LoggedTurn, readLog, toLoggedTurn } from './session-log.ts'

export type StoredSession = Pick<SessionHeader, 'id' | 'createdAt' | 'cwd' | 'parentSession' | 'origin'>

export interface StoredTurn extends LoggedTurn {
  readonly at: number
  readonly endedAt: number
  readonly timeZone: string | undefined
  readonly route: Route | undefined
  /** The folders in which the session has worked up to the end of this turn, the latest first. */
  readonly folders: readonly string[]
}

export interface PastSessions {
  /** Oldest first. */
  list(): Promise<StoredSession[]>
  /** The turns in which a human wrote, and when the log first shows her at work, if it ever does. */
  read(session: StoredSession): Promise<{ turns: StoredTurn[]; firstTraceAt: number | undefined }>
}

/** Events that the typings of this package do not hold. Only 0.2 can change a session's folder. */
type AnyEvent =
  | SessionEvent
  | { type: 'working-directory/change'; time: number; data: { cwd: string } }
  | { type: 'command/run'; time: number; data: { name: string } }

const isTraceOfHer = (event: AnyEvent) =>
  (event.type === 'user/message' && isNotes(event.data)) ||
  (event.type === 'command/run' && event.data.name === 'persona')

function turnsIn(events: readonly SessionEvent[], cwd: string): StoredTurn[] {
  const byTurn = eventsByTurn(events)
  const turns: StoredTurn[] = []
  let route: Route | undefined
  let timeZone: string | undefined
  let folders = [cwd]
  for (const event of events as readonly AnyEvent[]) {
    if (event.type === 'user/message') timeZone = timeZoneOf(event.data) ?? timeZone
    if (event.type === 'working-directory/change') folders = [...new Set([event.data.cwd, ...folders])]
    if (event.type === 'request/header') {
      const { provider, model } = event.data.header.config
      route = { provider, model }
    }
    if (event.type !== 'turn/end') continue
    const ofTurn = byTurn.get(event.data.turn) ?? []
    const at = ofTurn[0]?.time ?? event.time
    turns.push({
      ...toLoggedTurn(event.data.turn, ofTurn),
      at,
      endedAt: event.time,
      timeZone,
      route,
      folders,
    })
  }
  return turns.filter(({ said }) => said.some((text) => text.trim() !== ''))
}

export function hostPastSessions(ctx: Context): PastSessions {
  return {
    async list() {
      const records = (await ctx.get('sessionQuery')?.listSessions()) ?? []
      return records.map(({ header }) => header).sort((a, b) => a.createdAt - b.createdAt)
    },
    async read({ id, cwd }) {
      const { events } = await readLog(ctx, id)
      return { turns: cwd ? turnsIn(events, cwd) : [], firstTraceAt: events.find(isTraceOfHer)?.time }
    },
  }
}

// Gathers what the layers have to say under the replies of a session. It is worked out from dsh's log and from
// the layers' own files each time, so nothing is stored for it and it cannot go stale.
import type { SessionEvent, SessionHeader } from '@deepseek-ai/dsh-session'
import * as v from 'valibot'
import type { Action, AnnotatedReply, LoggedReply, Policy } from '../contract/index.ts'
import { readNotes } from '../cues/notes.ts'
import { isHuman, isNotes, textOf, typedTextOf } from '../host/messages.ts'
import { eventsByTurn, type Log } from '../host/session-log.ts'
import { toolResultsIn } from '../host/tool-calls.ts'
import type { Registry } from '../layers/registry.ts'
import type { Sessions } from '../sessions/sessions.ts'
import type { Workspaces } from '../workspaces/workspaces.ts'

export const SessionId = v.pipe(v.string(), v.nonEmpty(), v.maxLength(200))

interface Dependencies {
  readonly registry: Registry
  readonly sessions: Sessions
  readonly workspaces: Workspaces
  readonly policy: Policy
  readLog(sessionId: string): Promise<Log>
}

/** A fork holds copies of the turns that began before it did. `lineage` is the session, then its origins. */
function sessionAt(time: number, lineage: readonly SessionHeader[]): string {
  const header = lineage.find(({ createdAt }) => createdAt <= time) ?? (lineage.at(-1) as SessionHeader)
  return header.createdAt <= time ? header.id : (header.parentSession ?? header.id)
}

function toReply(
  turn: number,
  events: readonly SessionEvent[],
  lineage: readonly SessionHeader[],
  tools: readonly string[],
): LoggedReply {
  const incoming = events.flatMap((event) => (event.type === 'user/message' ? [event.data] : []))
  const { cues } = readNotes(incoming.filter(isNotes).map(textOf))
  const startedAt = events[0]?.time ?? 0
  return {
    session: sessionAt(startedAt, lineage),
    turn,
    startedAt,
    endedAt: events.at(-1)?.time ?? startedAt,
    said: incoming.filter(isHuman).map((message) => typedTextOf(message, incoming)),
    cues: Object.fromEntries([...cues].map(([key, { body }]) => [key, body])),
    toolResults: toolResultsIn(events, tools),
  }
}

const messageIdsIn = (events: readonly SessionEvent[]): string[] =>
  events.flatMap((event) => (event.type === 'assistant/message' ? [event.data.message.id] : []))

export function repliesAction({ registry, sessions, workspaces, policy, readLog }: Dependencies) {
  async function lineageOf(header: SessionHeader): Promise<SessionHeader[]> {
    // The origin of a fork may have been deleted since.
    const origin = header.parentSession && (await readLog(header.parentSession).catch(() => undefined))
    return [header, ...(origin ? await lineageOf(origin.header) : [])]
  }

  function workspaceOf({ id, cwd }: SessionHeader): string {
    const open = sessions.find(id)
    return open
      ? sessions.conversation(open).workspace
      : workspaces.workspaceOf(workspaces.locate(cwd ?? process.cwd()))
  }

  return {
    name: 'replies',
    input: v.object({ session: SessionId }),
    async run({ session }, caller) {
      // A reveal in the settings is for the settings, and not for the chat behind them.
      const to = { ...caller, revealed: false }
      if (!policy.allows({ use: 'show', what: { personal: true }, to })) return []
      const { header, events } = await readLog(session)
      if (header.origin === 'subagent') return []

      const lineage = await lineageOf(header)
      const turns = [...eventsByTurn(events)]
      const replies = turns.map(([turn, ofTurn]) => toReply(turn, ofTurn, lineage, registry.tools()))
      const logged = { workspace: workspaceOf(header), replies }
      const answers = await registry.ask('annotateReplies', (layer) => layer.annotateReplies?.(logged))
      const notesByTurn = Map.groupBy(
        answers.flatMap(({ layer, value }) => (value ?? []).map((note) => ({ layer, ...note }))),
        ({ turn }) => turn,
      )
      return turns.flatMap(([turn, ofTurn]) => {
        const notes = notesByTurn.get(turn)?.map(({ layer, note }) => [layer, note])
        return notes ? [{ turn, messageIds: messageIdsIn(ofTurn), notes: Object.fromEntries(notes) }] : []
      })
    },
  } satisfies Action<{ session: string }, readonly AnnotatedReply[]>
}

import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { StreamChunk } from '@deepseek-ai/dsh-llm'
import type { SessionEvent } from '@deepseek-ai/dsh-session'
import { neutralMessage, textOf } from './neutral.ts'
import type { TurnRecord } from './protocol.ts'

declare module '@deepseek-ai/cordis' {
  interface Events {
    /** Takes the place of the `assistant/chunk` session event in dsh 0.2. */
    'agent/assistant-stream'(payload: { agent: Agent; frame: { chunk?: StreamChunk } }): void
  }
}

/** Runs `act`, and tells what happened meanwhile in the session whose id it returns. */
export async function watch(ctx: Context, act: () => Promise<string>): Promise<TurnRecord> {
  const logged: [string, SessionEvent][] = []
  const streamed: [string, StreamChunk | undefined][] = []
  const listeners = [
    ctx.on('session/event', ({ id }, event) => {
      if (event.type === 'assistant/chunk') streamed.push([id, event.data.chunk])
      else logged.push([id, event])
    }),
    ctx.on('agent/assistant-stream', ({ agent, frame }) => void streamed.push([agent.id, frame.chunk])),
  ]
  const sentAt = performance.now()
  const sessionId = await act().finally(() => {
    for (const stop of listeners) stop()
  })

  const events = logged.filter(([id]) => id === sessionId).map(([, event]) => event)
  const last = events.findLast((event) => event.type === 'assistant/message')
  return {
    sessionId,
    sentAt,
    events,
    reply: textOf(last?.data.message.content ?? []),
    shown: streamed.flatMap(([id, chunk]) =>
      id === sessionId && chunk?.type === 'text-delta' ? chunk.text : [],
    ),
    cues: events
      .flatMap((event) => (event.type === 'user/message' ? neutralMessage(event.data) : []))
      .filter(({ source }) => /^plugin:.*persona-core/.test(source))
      .map(({ text }) => text)
      .join('\n'),
    outcome: events.findLast((event) => event.type === 'turn/end')?.data.reason.kind ?? 'none',
  }
}

import type { Context } from '@deepseek-ai/cordis'

interface RequestListener {
  turnStarted(sessionId: string): void
  requestSent(sessionId: string): void
  turnEnded(sessionId: string): void
}

/** Tells when each session's message sets out for the model, when it has gone, and when the next may follow. */
export function followRequests(ctx: Context, listener: RequestListener): void {
  ctx.on('session/event', ({ id }, { type }) => {
    if (type === 'turn/start') listener.turnStarted(id)
    if (type === 'turn/end') listener.turnEnded(id)
  })
  // dsh's own listener, which comes first, has flushed the session's log by now.
  ctx.on('llm/stream', ({ sessionId }, next) => {
    if (sessionId) listener.requestSent(sessionId)
    return next()
  })
}

import type { Layer } from '../contract/index.ts'
import { SERVICE_NAME } from '../runtime/failures.ts'
import { readHistory } from '../sessions/history.ts'
import type { SessionState, Sessions } from '../sessions/sessions.ts'

const WITHDRAWN = 'The user had this forgotten. Never use or mention it.'

/**
 * Withdraws, in open sessions, any cue that quoted a forgotten memory. The layer that kept the memory cannot do
 * that for another layer's remark about it.
 */
export function forgottenQuotes(sessions: Sessions): Layer {
  const toWithdraw = new WeakMap<SessionState, (readonly [key: string, body: string])[]>()
  return {
    name: SERVICE_NAME,
    erase(erasure) {
      if (erasure.kind !== 'memory') return
      const quotes = new Set(erasure.texts.map((text) => JSON.stringify(text)))
      for (const state of sessions.open()) {
        const quoting = [...readHistory(state.session.deriveMessages()).notes.cues]
          .filter(([, { body }]) => quotes.has(body.slice(body.indexOf('"'))))
          .map(([key, { body }]) => [key, body] as const)
        toWithdraw.set(state, [...(toWithdraw.get(state) ?? []), ...quoting])
      }
    },
    compose({ session, held }) {
      const state = sessions.find(session.id)
      // The lowest priority lets a layer's own cue for the key take its place.
      return ((state && toWithdraw.get(state)) ?? [])
        .filter(([key, body]) => held[key] === body)
        .map(([key]) => ({ key, text: WITHDRAWN, priority: 0 }))
    },
  }
}

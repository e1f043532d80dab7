// A dsh plugin that keeps the raw answers to background calls, which the product's own journal may not hold.
import { appendFileSync } from 'node:fs'

export const inject = ['llm']

export function apply(ctx) {
  async function* tapped(chunks) {
    let text = ''
    try {
      for await (const chunk of chunks) {
        if (chunk.type === 'text-delta') text += chunk.text
        yield chunk
      }
    } finally {
      appendFileSync(process.env.LIVE_TAP, `${JSON.stringify({ text })}\n`)
    }
  }
  ctx.on('llm/stream', (options, next) => (options.sessionId ? next() : tapped(next())))
}

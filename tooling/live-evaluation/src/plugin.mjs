// The evaluation's own dsh plugin, in both arms.
import { appendFileSync } from 'node:fs'

export const inject = ['llm', 'systemPrompt']

export function apply(ctx) {
  // It describes the sandbox of tools that are off, and a small model answers it in place of the user.
  ctx.systemPrompt.suppressRuntimeContext()

  /** Keeps the raw answer to a background call, which the product's own journal may not hold. */
  async function* recordAnswer(chunks) {
    let text = ''
    try {
      for await (const chunk of chunks) {
        if (chunk.type === 'text-delta') text += chunk.text
        yield chunk
      }
    } finally {
      appendFileSync(process.env.LIVE_ANSWERS_FILE, `${JSON.stringify({ text })}\n`)
    }
  }
  ctx.on('llm/stream', (options, next) => (options.sessionId ? next() : recordAnswer(next())))
}

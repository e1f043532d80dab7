import type { StreamChunk } from '@deepseek-ai/dsh-llm'
import { startsToolCall } from './chunks.ts'

/**
 * Holds a reply back so that `rewrite` can see all of it. As soon as it proves too long, to call a tool or
 * to have several texts, what was held is let go unchanged. `rewrite` must not reject.
 */
export async function* rewriteWholeReply(
  source: AsyncIterable<StreamChunk>,
  maxLength: number,
  rewrite: (text: string) => Promise<string>,
): AsyncGenerator<StreamChunk> {
  const buffered: StreamChunk[] = []
  let eligible = true
  let text = ''
  let index: number | undefined

  try {
    for await (const chunk of source) {
      if (chunk.type === 'text-delta') {
        index ??= chunk.index
        text += chunk.text
        eligible &&= chunk.index === index && text.length <= maxLength
      }
      eligible &&= !startsToolCall(chunk) && chunk.type !== 'tool-call-delta'
      buffered.push(chunk)
      if (eligible && index !== undefined && chunk.type === 'finish' && chunk.reason.kind === 'stop') {
        yield* withText(buffered.splice(0), index, await rewrite(text))
      } else if (!eligible || index === undefined) {
        yield* buffered.splice(0)
      }
    }
  } catch (error) {
    yield* buffered
    throw error
  }
  yield* buffered
}

function* withText(chunks: readonly StreamChunk[], index: number, text: string): Generator<StreamChunk> {
  yield { type: 'text-delta', index, text }
  for (const chunk of chunks) {
    if (chunk.type === 'block-end' && chunk.index === index) yield { ...chunk, block: { type: 'text', text } }
    else if (chunk.type !== 'text-delta') yield chunk
  }
}

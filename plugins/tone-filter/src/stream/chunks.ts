// Adapts filters of plain text to dsh's stream of chunks.

import type { StreamChunk } from '@deepseek-ai/dsh-llm'
import type { ToneFilter } from './filter.ts'

interface Block {
  readonly filter: ToneFilter
  received: string
  shown: string
}

/** Passes each block of text through a filter of its own, and every other chunk as it is. */
export async function* filterChunks(
  source: AsyncIterable<StreamChunk>,
  newFilter: () => ToneFilter,
): AsyncGenerator<StreamChunk> {
  const open = new Map<number, Block>()

  function blockAt(index: number): Block {
    const block = open.get(index) ?? { filter: newFilter(), received: '', shown: '' }
    open.set(index, block)
    return block
  }

  function* show(index: number, block: Block, text: string): Generator<StreamChunk> {
    block.shown += text
    if (text) yield { type: 'text-delta', index, text }
  }

  function* flush(): Generator<StreamChunk> {
    for (const [index, block] of open) yield* show(index, block, block.filter.end())
  }

  try {
    for await (const chunk of source) {
      if (chunk.type === 'text-delta') {
        const block = blockAt(chunk.index)
        block.received += chunk.text
        yield* show(chunk.index, block, block.filter.push(chunk.text))
      } else if (chunk.type === 'block-end' && chunk.block.type === 'text') {
        const block = blockAt(chunk.index)
        const { text } = chunk.block
        // The host logs this text, so it must be what was shown. An adapter may have sent only part as deltas.
        const agrees = text.startsWith(block.received)
        const rest = agrees ? block.filter.push(text.slice(block.received.length)) : ''
        yield* show(chunk.index, block, rest + block.filter.end())
        open.delete(chunk.index)
        yield agrees ? { ...chunk, block: { ...chunk.block, text: block.shown } } : chunk
      } else {
        // A tool's arguments can take minutes, and the words before them should not wait.
        if (chunk.type === 'finish' || startsToolCall(chunk)) yield* flush()
        yield chunk
      }
    }
  } catch (error) {
    yield* flush()
    throw error
  }
  yield* flush()
}

export const startsToolCall = (chunk: StreamChunk) =>
  chunk.type === 'block-start' && chunk.blockType === 'tool-call'

/** Tells `heard` the text of a reply once its stream has ended, however it ended. */
export async function* tapText(
  source: AsyncIterable<StreamChunk>,
  onEnd: (text: string) => void,
): AsyncGenerator<StreamChunk> {
  const texts = new Map<number, string>()
  try {
    for await (const chunk of source) {
      if (chunk.type === 'text-delta') texts.set(chunk.index, (texts.get(chunk.index) ?? '') + chunk.text)
      if (chunk.type === 'block-end' && chunk.block.type === 'text') texts.set(chunk.index, chunk.block.text)
      yield chunk
    }
  } finally {
    onEnd([...texts.values()].join('\n'))
  }
}

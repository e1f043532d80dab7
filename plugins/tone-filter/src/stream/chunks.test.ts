import { describe, expect, it } from 'vitest'
import { RIN, voices } from '../../test/voices.ts'
import { filterChunks } from './chunks.ts'
import { ToneFilter } from './filter.ts'
import { rewriteWholeReply } from './whole-reply.ts'

const delta = (text, index = 0) => ({ type: 'text-delta', index, text })
const end = (text) => ({ type: 'block-end', index: 0, block: { type: 'text', text } })
const finish = (kind) => ({ type: 'finish', reason: { kind } })
const TOOL = { type: 'block-start', index: 1, blockType: 'tool-call' }

async function* stream(chunks) {
  for (const chunk of chunks) {
    if (chunk instanceof Error) throw chunk
    yield chunk
  }
}

async function collect(source) {
  const chunks = []
  try {
    for await (const chunk of source) chunks.push(chunk)
  } catch (error) {
    chunks.push(error)
  }
  return chunks
}

describe('filtering chunks', () => {
  const run = (...chunks) =>
    collect(filterChunks(stream(chunks), () => new ToneFilter(voices(RIN), expect.fail)))

  it('ends a block with exactly what it showed', async () => {
    expect(await run(delta('私だ。私'), end('私だ。私'))).toEqual([
      delta('あたしだ。'),
      delta('あたし'),
      end('あたしだ。あたし'),
    ])
  })

  it('filters a block that came without deltas', async () => {
    expect(await run(end('私だ。'))).toEqual([delta('あたしだ。'), end('あたしだ。')])
  })

  it.each([finish('error'), finish('aborted'), new Error('lost'), TOOL])(
    'lets go of what it holds before %j',
    async (last) => {
      expect(await run(delta('私は途中'), last)).toEqual([delta('あたしは途中'), last])
    },
  )
})

describe('holding a whole reply', () => {
  const run = (...chunks) => collect(rewriteWholeReply(stream(chunks), 5, async (text) => text.toUpperCase()))

  it('rewrites a short one that ends normally', async () => {
    expect(await run(delta('a'), delta('b'), end('ab'), finish('stop'))).toEqual([
      delta('AB'),
      end('AB'),
      finish('stop'),
    ])
  })

  it.each([
    [[delta('abc'), delta('def'), finish('stop')]],
    [[delta('a'), TOOL, finish('stop')]],
    [[delta('a'), delta('b', 1), finish('stop')]],
    [[delta('a'), finish('max-tokens')]],
    [[delta('a'), new Error('lost')]],
  ])('lets %j through as it is', async (chunks) => {
    expect(await run(...chunks)).toEqual(chunks)
  })
})

import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import type { CallId, FinishReason, StreamChunk } from '@deepseek-ai/dsh-llm'
import type { Reply, Request } from './protocol.ts'

const FOR_EVER_MS = 2 ** 31 - 1

/** Streams a scripted reply as a provider's adapter would. */
export async function* play(
  reply: Reply,
  request: Request,
  signal?: AbortSignal,
): AsyncIterable<StreamChunk> {
  const pause = (ms?: number) => ms && sleep(ms, undefined, { signal })
  const chunks = [reply.text ?? []].flat()
  const text = chunks.join('')
  const brokenOff = reply.hang || reply.fail !== undefined
  let index = 0

  await pause(reply.delayMs)
  if (reply.reasoning) {
    yield { type: 'block-start', index, blockType: 'reasoning' }
    yield { type: 'reasoning-delta', index, text: reply.reasoning }
    yield { type: 'block-end', index: index++, block: { type: 'reasoning', text: reply.reasoning } }
  }
  if (text) {
    yield { type: 'block-start', index, blockType: 'text' }
    for (const chunk of chunks) {
      yield { type: 'text-delta', index, text: chunk }
      await pause(reply.chunkDelayMs)
    }
    if (!brokenOff) yield { type: 'block-end', index: index++, block: { type: 'text', text } }
  }
  if (reply.hang) await pause(FOR_EVER_MS)
  for (const { name, args = {} } of reply.tools ?? []) {
    const id = `call-${randomUUID()}` as CallId
    const json = JSON.stringify(args)
    yield { type: 'block-start', index, blockType: 'tool-call' }
    yield { type: 'tool-call-delta', index, id, name, argumentsDelta: json }
    yield { type: 'block-end', index: index++, block: { type: 'tool-call', id, name, arguments: json } }
  }
  const input = request.messages.reduce((sum, message) => sum + message.text.length, request.system.length)
  const usage = { inputTokens: Math.ceil(input / 4), outputTokens: Math.ceil(text.length / 4) }
  if (!brokenOff) yield { type: 'usage', usage }
  yield { type: 'finish', reason: finishOf(reply) }
}

function finishOf({ fail: status, truncated, tools }: Reply): FinishReason {
  if (status !== undefined) {
    const code = status === 429 ? 'RATE_LIMIT' : status >= 500 ? 'SERVER' : 'INVALID_REQUEST'
    return { kind: 'error', failure: { message: `scripted HTTP ${status}`, code, status } }
  }
  if (truncated) return { kind: 'max-tokens' }
  return tools?.length ? { kind: 'tool-calls' } : { kind: 'stop' }
}

// The offline model of `npm start`. It runs inside dsh, built into one file.
import { setTimeout as sleep } from 'node:timers/promises'
import type { Context } from '@deepseek-ai/cordis'
import { type GenerateOptions, LlmAdapter, type StreamChunk } from '@deepseek-ai/dsh-llm'
import type {} from '@deepseek-ai/dsh-workspace'
import { answerInBackground } from './background.ts'
import { converse, textOf } from './conversation.ts'

export const name = 'demo-model'
export const inject = ['llm']

function answer({ purpose, sessionId, system = '', messages }: GenerateOptions): string {
  if (purpose === 'session-title') return 'Scripted demo'
  if (purpose === 'compaction') return 'The user talked with a scripted demo model.'
  if (sessionId) return converse(messages)
  const ofRole = (wanted: string) => messages.filter(({ role }) => role === wanted).map(textOf)
  return answerInBackground([system, ...ofRole('system')].join('\n'), ofRole('user').join('\n'))
}

class DemoAdapter extends LlmAdapter {
  override providerInfo = (id: string) => ({ id, name: 'Offline demo' })

  override listModels = async (provider: string) => [await this.resolveModel(provider, 'scripted')]

  override async resolveModel(provider: string, id: string) {
    return { provider, id, name: 'Scripted demo (not an AI)', context: { contextWindow: 128_000 } }
  }

  async *stream(options: GenerateOptions): AsyncIterable<StreamChunk> {
    const text = answer(options)
    yield { type: 'block-start', index: 0, blockType: 'text' }
    for (const [chunk] of text.matchAll(/.{1,12}/gsu)) {
      yield { type: 'text-delta', index: 0, text: chunk }
      await sleep(10, undefined, { signal: options.signal })
    }
    yield { type: 'block-end', index: 0, block: { type: 'text', text } }
    yield { type: 'finish', reason: { kind: 'stop' } }
  }
}

export function apply(ctx: Context): void {
  ctx.llm.registerAdapter(['demo'], new DemoAdapter())
  // Spares a first visitor the choice of a folder.
  ctx.inject(['workspaceRegistry'], async ({ workspaceRegistry }) => {
    if (workspaceRegistry.list().length === 0) await workspaceRegistry.create(process.cwd())
  })
}

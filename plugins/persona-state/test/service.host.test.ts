// What the service does differently on each dsh. Its behaviour is tested in the harness.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { keepsPrefix, start } from '@persona-core/testkit'
import { expect, it } from 'vitest'
import { cue, LONG_REPLY, readProbe, setProbe, TOOL_STEP, withProbe } from './probe.ts'

it('follows a session through a tool step, subagents, a fork, a restart and a compaction', async () => {
  await using dsh = await start({ ...withProbe, config: { state: { deadlineMs: 20_000 } } })
  const standing = { cues: [cue('a', { standing: true })] }
  await setProbe(dsh, standing)
  const session = await dsh.session()
  const first = await session.say('Fix the build.', { reply: [TOOL_STEP, LONG_REPLY] })
  expect(first.request.system).toContain('PROBE main Rin {{braces}}')
  expect(first.cues).toContain('[a] About a.')
  expect(keepsPrefix(first.requests[0], first.requests[1])).toBe(true)
  expect((await session.subagent('spawn', 'List the files.')).request.system).toContain('PROBE spawned')
  await session.subagent('fork', 'List the files.')
  await expect
    .poll(async () => (await readProbe(dsh)).settled)
    .toMatchObject([{ said: ['Fix the build.'], reply: LONG_REPLY }])
  expect(await session.command('/persona doctor')).toMatch(
    /^dsh 0\.\d+\.\d+.*reached the model.*No problems/s,
  )
  expect((await (await session.fork()).say('Fix the fork.')).cues).toBe('')

  await dsh.restart()
  await setProbe(dsh, standing)
  const resumed = await dsh.resume(session.id)
  const second = await resumed.say('Fix the tests.')
  expect(second.cues).toBe('')
  expect(keepsPrefix(first.request, second.request)).toBe(true)

  await resumed.compact()
  expect((await resumed.say('Fix the docs.')).cues).toContain('[a] About a.')
})

const text = '{"fact": "tea"}'

// dsh 0.1 speaks chat completions to DeepSeek, and 0.2 speaks Anthropic Messages.
const CHAT = [
  { choices: [{ index: 0, delta: { content: text } }] },
  {
    choices: [{ index: 0, delta: {}, finish_reason: 'stop' }],
    usage: { prompt_tokens: 30, completion_tokens: 7 },
  },
]
const MESSAGES = [
  {
    type: 'message_start',
    message: { id: 'm', role: 'assistant', content: [], usage: { input_tokens: 30, output_tokens: 0 } },
  },
  { type: 'content_block_start', index: 0, content_block: { type: 'text', text: '' } },
  { type: 'content_block_delta', index: 0, delta: { type: 'text_delta', text } },
  { type: 'content_block_stop', index: 0 },
  { type: 'message_delta', delta: { stop_reason: 'end_turn' }, usage: { output_tokens: 7 } },
  { type: 'message_stop' },
]
const streamFor = (url) =>
  url.includes('messages')
    ? MESSAGES.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join('')
    : `${CHAT.map((chunk) => `data: ${JSON.stringify(chunk)}\n\n`).join('')}data: [DONE]\n\n`

it('asks dsh’s own DeepSeek adapter with thinking off, before any conversation', async () => {
  const bodies = []
  await using server = createServer(async (request, response) => {
    bodies.push(await json(request))
    if (bodies.length > 1)
      response.writeHead(429, { 'retry-after': '90' }).end('{"error": {"message": "slow down"}}')
    else response.writeHead(200, { 'content-type': 'text/event-stream' }).end(streamFor(request.url))
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')

  await using dsh = await start({
    layers: [],
    route: { provider: 'deepseek-official', model: 'deepseek-v4-flash' },
    env: { DEEPSEEK_API_KEY: 'x', DEEPSEEK_BASE_URL: `http://127.0.0.1:${server.address().port}` },
    plugins: {
      asker: `
        import * as v from ${JSON.stringify(import.meta.resolve('valibot'))}
        export const inject = ['personaState']
        export function apply(ctx) {
          const schema = v.object({ fact: v.string() })
          const question = { purpose: 'learn', system: 'SYSTEM', prompt: 'PROMPT', schema, maxTokens: 100 }
          globalThis.ask = () => ctx.personaState.ask(question).catch((error) => ({ ...error }))
        }`,
    },
  })

  expect(await dsh.evaluate(() => globalThis.ask())).toEqual({ fact: 'tea' })
  expect(bodies).toMatchObject([{ thinking: { type: 'disabled' }, max_tokens: 100 }])
  expect(JSON.stringify(bodies[0])).toContain('SYSTEM')
  expect(JSON.parse(await dsh.read('background/journal.jsonl')).usage).toEqual({ input: 30, output: 7 })
  expect(await dsh.evaluate(() => globalThis.ask())).toMatchObject({ failure: 'error', retryAfterMs: 90_000 })
})

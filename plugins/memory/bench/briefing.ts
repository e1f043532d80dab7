// The processor time that memory takes to compose a message's notes, with a store of 10,000 memories.
import { setTimeout as sleep } from 'node:timers/promises'
import type { Context } from '@deepseek-ai/cordis'
import { start } from '@persona-core/testkit/harness'
import type {} from 'dsh-persona-core-state'
import { encodeLine } from '../src/store/format.ts'
import { idFrom } from '../src/store/memory.ts'
import { createCorpus } from './corpus.ts'

const MEMORIES = 10_000
const SESSIONS = 40
/** Time enough for the index to be built in the background, as it is while a user types their first message. */
const INDEXING_MS = 6000

function fileOf(language: 'en' | 'ja'): string {
  const corpus = createCorpus(language)
  const lines = Array.from({ length: MEMORIES }, (_, at) =>
    encodeLine({
      id: idFrom(`${at}`),
      kind: at % 4 === 0 ? 'user' : 'project',
      author: 'user',
      text: corpus.memory(),
      importance: 1 + (at % 5),
      createdAt: new Date(Date.UTC(2026, 0, 1, 0, at * 5)).toISOString(),
      source: { how: 'said' },
    }),
  )
  return `${lines.join('\n')}\n`
}

/** Processor time says more than the wall clock does on a machine that is doing other work. */
function stopwatch(times: number[]) {
  const apply = (ctx: Context) =>
    ctx.on(
      'persona/compose',
      async (_input, next) => {
        const before = process.threadCpuUsage()
        const answers = await next()
        const { user, system } = process.threadCpuUsage(before)
        times.push((user + system) / 1000)
        return answers
      },
      { prepend: true },
    )
  return { apply }
}

function summaryOf(times: readonly number[]) {
  const sorted = times.toSorted((a, b) => a - b)
  const at = (share: number) => Number(sorted[Math.floor(sorted.length * share)]?.toFixed(1))
  return { median: at(0.5), p90: at(0.9) }
}

const table: Record<string, object> = {}
for (const language of ['en', 'ja'] as const) {
  const corpus = createCorpus(language)
  const times: number[] = []
  await using dsh = await start({
    layers: ['memory'],
    persona: 'name: Rin\n',
    files: { 'memory/memories.jsonl': fileOf(language) },
    config: { state: { deadlineMs: 10_000 }, memory: { capture: false } },
    plugins: { stopwatch: stopwatch(times) },
  })
  await (await dsh.session()).say(corpus.query())
  table[`${language}, before the index is built`] = summaryOf(times.splice(0))

  await sleep(INDEXING_MS)
  for (let count = 0; count < SESSIONS; count++) {
    const session = await dsh.session()
    await session.say(corpus.query())
    await session.say(corpus.query())
    await session.close()
  }
  table[`${language}, first message`] = summaryOf(times.filter((_, at) => at % 2 === 0))
  table[`${language}, later message`] = summaryOf(times.filter((_, at) => at % 2 === 1))
}
console.log('Composing with 10,000 memories, in milliseconds')
console.table(table)

// What a store of 10,000 memories adds to the time from a message to its model request, beside the service alone.
import { setTimeout as sleep } from 'node:timers/promises'
import { start } from '@persona-core/testkit/harness'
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

const percentile = (times: number[], share: number) =>
  times.toSorted((a, b) => a - b)[Math.floor(times.length * share)] as number

async function latencies(language: 'en' | 'ja', layers: string[]) {
  const corpus = createCorpus(language)
  const files = { 'memory/memories.jsonl': fileOf(language) }
  await using dsh = await start({
    layers,
    persona: 'name: Rin\n',
    files,
    config: { state: { deadlineMs: 10_000 } },
  })
  await sleep(INDEXING_MS)
  const times = { first: [] as number[], later: [] as number[] }
  while (times.first.length < SESSIONS) {
    const session = await dsh.session()
    times.first.push((await session.say(corpus.query())).latencyMs)
    times.later.push((await session.say(corpus.query())).latencyMs)
    await session.close()
  }
  return times
}

const table: Record<string, object> = {}
for (const language of ['en', 'ja'] as const) {
  const without = await latencies(language, [])
  const withMemory = await latencies(language, ['memory'])
  for (const message of ['first', 'later'] as const) {
    const added = (share: number) =>
      Number((percentile(withMemory[message], share) - percentile(without[message], share)).toFixed(1))
    table[`${language}, ${message} message`] = { median: added(0.5), p90: added(0.9) }
  }
}
console.log('Milliseconds that memory adds to a message')
console.table(table)

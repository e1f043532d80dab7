import { execFileSync } from 'node:child_process'
import { appendFileSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import MiniSearch from 'minisearch'
import * as v from 'valibot'
import { Config } from '../src/config.ts'
import { recalledCues } from '../src/recall/cues.ts'
import { findRelevant } from '../src/recall/find.ts'
import { encodeLine } from '../src/store/format.ts'
import { idFrom } from '../src/store/memory.ts'
import { MemoryFile } from '../src/store/memory-file.ts'
import { MemoryWriter } from '../src/store/writer.ts'
import { createCorpus } from './corpus.ts'

// Recall beside MiniSearch. Each engine runs in a process of its own, so that its peak memory is its own.

type Language = Parameters<typeof createCorpus>[0]

const QUERIES = 100
const round = (figure: number) => Number(figure.toPrecision(3))

async function timed(work: () => unknown): Promise<number> {
  const started = performance.now()
  await work()
  return round(performance.now() - started)
}

async function p95(count: number, work: () => unknown): Promise<number> {
  const times: number[] = []
  while (times.length < count) times.push(await timed(work))
  return times.sort((a, b) => a - b)[Math.floor(count * 0.95)] as number
}

const draftOf = (text: string, turn: number) =>
  ({
    kind: 'user',
    author: 'user',
    text,
    importance: 3,
    source: { how: 'distilled', session: `session-${turn >> 3}`, turn },
  }) as const

function writeStore(path: string, language: Language, size: number): void {
  const corpus = createCorpus(language)
  writeFileSync(path, '')
  // Line by line: on Linux a child's peak memory starts from its parent's size.
  for (let at = 0; at < size; at++) {
    const createdAt = new Date(Date.UTC(2026, 0, 1, 0, at * 5)).toISOString()
    appendFileSync(
      path,
      `${encodeLine({ id: idFrom(`${at}`), ...draftOf(corpus.memory(), at), createdAt })}\n`,
    )
  }
}

async function ours(language: Language, path: string) {
  const corpus = createCorpus(language)
  const file = new MemoryFile(path)
  const queries = Array.from({ length: QUERIES + 1 }, corpus.query)
  const config = v.parse(Config, {})
  const clock = { now: Date.now(), timeZone: 'UTC', hazyAfterDays: config.hazyAfterDays }
  // The check for outside edits, the search and its gate. The briefing has a benchmark of its own.
  async function turn() {
    const search = { query: queries.shift() as string, limit: config.recallLimit, accepts: () => true }
    recalledCues(findRelevant(await file.read(), search), clock, config)
  }

  const readMs = await timed(() => file.read())
  const indexMs = await timed(async () => (await file.read()).index.build(Number.POSITIVE_INFINITY))
  const queryP95 = await p95(QUERIES, turn)
  const before = statSync(file.path)
  const saveP95 = await p95(40, () =>
    file.append((store) => {
      const writer = new MemoryWriter(store, clock.now)
      return { result: writer.add(draftOf(corpus.query(), 0)), entries: writer.entries }
    }),
  )
  const after = statSync(file.path)
  const bytesPerSave = after.ino === before.ino ? Math.round((after.size - before.size) / 40) : after.size
  return { queryP95, readMs, indexMs, saveP95, bytesPerSave }
}

async function miniSearch(language: Language, path: string) {
  const corpus = createCorpus(language)
  // Its own tokenizer finds no words in Japanese, so it is given pairs of characters.
  const pairs = (text: string) => Array.from({ length: text.length - 1 }, (_, at) => text.slice(at, at + 2))
  const index = new MiniSearch({ fields: ['text'], ...(language === 'ja' && { tokenize: pairs }) })
  for (const [id, line] of readFileSync(path, 'utf8').trim().split('\n').entries())
    index.add({ id, text: JSON.parse(line).text })
  return { queryP95: await p95(QUERIES, () => index.search(corpus.query()).slice(0, 5)) }
}

const [flag, engine, language, path] = process.argv.slice(2)
if (flag === '--one') {
  const figures = await (engine === 'ours' ? ours : miniSearch)(language as Language, path as string)
  console.log(JSON.stringify({ ...figures, peakMB: Math.round(process.resourceUsage().maxRSS / 1024) }))
} else {
  const folder = mkdtempSync(join(tmpdir(), 'recall-'))
  const store = join(folder, 'memories.jsonl')
  // The plugin ships as JavaScript. With this cache, only a first run pays 30 MB for Node's type stripper.
  const options = {
    encoding: 'utf8',
    env: { ...process.env, NODE_COMPILE_CACHE: join(folder, 'cache') },
  } as const
  const measure = (...what: string[]) =>
    JSON.parse(execFileSync(process.execPath, [import.meta.filename, '--one', ...what, store], options))

  const table: Record<string, object> = {}
  for (const size of [10_000, 100_000])
    for (const language of ['en', 'ja'] as const) {
      writeStore(store, language, size)
      const miniSearchP95 = measure('minisearch', language).queryP95
      const { queryP95, ...rest } = measure('ours', language)
      table[`${language} ${size}`] = {
        queryP95,
        miniSearchP95,
        timesFaster: round(miniSearchP95 / queryP95),
        ...rest,
      }
    }
  rmSync(folder, { recursive: true })
  console.log('Recall, with times in milliseconds')
  console.table(table)
}

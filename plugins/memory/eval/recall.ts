import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { detectLanguage, ownProse } from '@persona-core/text'
import * as v from 'valibot'
import { Config } from '../src/config.ts'
import { EmbeddingSearch } from '../src/embeddings/embedding-search.ts'
import { queryOf, recalledCues } from '../src/recall/cues.ts'
import { rank } from '../src/recall/find.ts'
import { idIn } from '../src/recall/label.ts'
import { MemoryStore } from '../src/store/memory-store.ts'

interface Row {
  conversation: string
  text: string
  question: string
  evidence: string[]
  at?: string
  title?: string
  label?: string
}

/** Messages that have nothing to do with the memories, by the language of the questions. */
const UNRELATED: Record<string, (dir: string) => Row[]> = {
  en: (dir) => rowsOf(join(dir, 'emotion/en-stackoverflow.jsonl')).filter((row) => row.label === 'neutral'),
  ja: (dir) => rowsOf(join(dir, 'recognition/ja-multiparty.jsonl')),
}

const { EMBEDDINGS_URL: url, EMBEDDINGS_MODEL: model } = process.env
const config = v.parse(Config, url ? { embeddings: { url, model, timeoutMs: 10_000 } } : {})
const clock = { now: Date.now(), timeZone: 'UTC', hazyAfterDays: config.hazyAfterDays }

function rowsOf(path: string): Row[] {
  const lines = readFileSync(path, 'utf8').split('\n')
  return lines.filter((line) => line.trim()).map((line) => JSON.parse(line))
}

/** A session's memories share its time, and an article's its title, which stands in for the keywords. */
function storeOf(rows: readonly Row[]): MemoryStore {
  const store = new MemoryStore()
  for (const [at, row] of rows.entries())
    store.add({
      id: String(at).padStart(7, 'a'),
      kind: 'user',
      author: 'user',
      text: row.text,
      keywords: row.title ? [row.title] : [],
      importance: 3,
      createdAt: row.at ?? new Date(clock.now).toISOString(),
      source: { how: 'imported', session: row.at ?? row.title },
    })
  store.index.build(Number.POSITIVE_INFINITY)
  return store
}

const tally = () => ({
  hitAt5: { count: 0, total: 0 },
  injectedHit: { count: 0, total: 0 },
  offTopic: { count: 0, total: 0 },
})

/** With `EMBEDDINGS_URL` and `EMBEDDINGS_MODEL` set, it measures hybrid recall. */
export default async function evaluate(dir: string) {
  const all = tally()
  const results: Record<string, typeof all> = {}
  const scratch = mkdtempSync(join(tmpdir(), 'recall-'))
  let embeddingSearch: EmbeddingSearch | undefined

  async function searchFor(text: string) {
    const query = queryOf({ text, prose: ownProse(text) })
    const nearness = await embeddingSearch?.nearnessTo(query)
    if (embeddingSearch?.problem)
      throw new Error(`The embeddings endpoint failed: ${embeddingSearch.problem}`)
    return { query, nearness, accepts: () => true }
  }

  for (const file of readdirSync(join(dir, 'recall')).sort()) {
    const name = /^(.*)\.memories\.jsonl$/.exec(file)?.[1]
    if (!name) continue
    const set = tally()
    results[name] = set
    const score = (metric: keyof typeof all, passed: boolean) => {
      for (const figure of [set[metric], all[metric]]) {
        figure.total++
        figure.count += Number(passed)
      }
    }
    const questions = rowsOf(join(dir, 'recall', `${name}.questions.jsonl`))
    const language = detectLanguage(questions.map((row) => row.question).join('\n'))
    const unrelated = UNRELATED[language ?? '']?.(dir) ?? []
    const stores = [...Map.groupBy(rowsOf(join(dir, 'recall', file)), (row) => row.conversation)]

    for (const [number, [conversation, rows]] of stores.entries()) {
      const store = storeOf(rows)
      embeddingSearch =
        config.embeddings && new EmbeddingSearch(config.embeddings, join(scratch, `${name}-${number}`))
      await embeddingSearch?.learn(
        () => store.all,
        async () => true,
      )
      const evidenceOf = new Map(store.all.map(({ id }, at) => [id, rows[at]?.evidence ?? []]))

      for (const { question, evidence } of questions.filter((row) => row.conversation === conversation)) {
        const answers = (id = '') => evidenceOf.get(id)?.some((line) => evidence.includes(line)) ?? false
        const search = await searchFor(question)
        score(
          'hitAt5',
          rank(store, { ...search, limit: 5 }).some(({ memory }) => answers(memory.id)),
        )
        score(
          'injectedHit',
          recalledCues(store, search, clock, config).some(({ key }) => answers(idIn(key))),
        )
      }
      // The unrelated messages are dealt out among the stores.
      for (const { text } of unrelated.filter((_, at) => at % stores.length === number))
        score('offTopic', recalledCues(store, await searchFor(text), clock, config).length > 0)
    }
  }
  rmSync(scratch, { recursive: true })
  return { ...results, all }
}

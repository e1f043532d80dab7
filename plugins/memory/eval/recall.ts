// Scores the search and its relevance gate, with the functions that `compose` calls. The briefing is left out.
import { mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { detectLanguage, ownProse } from '@persona-core/text'
import * as v from 'valibot'
import { Config } from '../src/config.ts'
import { EmbeddingSearch } from '../src/embeddings/embedding-search.ts'
import { queryOf, recalledCues } from '../src/recall/cues.ts'
import { keepRelevant, rank } from '../src/recall/find.ts'
import { idIn } from '../src/recall/label.ts'
import { MemoryStore } from '../src/store/memory-store.ts'
import { readRows, Tally } from './rows.ts'

interface MemoryRow {
  conversation: string
  text: string
  evidence: string[]
  at?: string
  title?: string
}

interface QuestionRow {
  conversation: string
  question: string
  evidence: string[]
}

interface MessageRow {
  text: string
  label?: string
}

/** Messages that have nothing to do with the memories, by the language of the questions. */
const UNRELATED: Record<string, (dir: string) => MessageRow[]> = {
  en: (dir) =>
    readRows<MessageRow>(join(dir, 'emotion/en-stackoverflow.jsonl')).filter(
      ({ label }) => label === 'neutral',
    ),
  ja: (dir) => readRows(join(dir, 'recognition/ja-multiparty.jsonl')),
}

const { EMBEDDINGS_URL: url, EMBEDDINGS_MODEL: model } = process.env
const config = v.parse(Config, url ? { embeddings: { url, model, timeoutMs: 10_000 } } : {})
const clock = { now: Date.now(), timeZone: 'UTC', hazyAfterDays: config.hazyAfterDays }

/**
 * The rows of one time, or of one article, count as learned in one session. That only tells the search which
 * memories are neighbours: the words of a title are never indexed.
 */
function storeOf(rows: readonly MemoryRow[]): MemoryStore {
  const store = new MemoryStore()
  const sessions = [...new Set(rows.map((row) => row.at ?? row.title))]
  for (const [at, row] of rows.entries())
    store.add({
      id: String(at).padStart(7, 'a'),
      kind: 'user',
      author: 'user',
      text: row.text,
      importance: 3,
      createdAt: row.at ?? new Date(clock.now).toISOString(),
      source: { how: 'imported', session: String(sessions.indexOf(row.at ?? row.title)) },
    })
  store.index.build(Number.POSITIVE_INFINITY)
  return store
}

/** The ids of the best matches for a message, and of those that would be sent with it. */
async function recallFor(text: string, store: MemoryStore, embeddingSearch: EmbeddingSearch | undefined) {
  const query = queryOf({ text, prose: ownProse(text) })
  const nearness = await embeddingSearch?.nearnessTo(query)
  if (embeddingSearch?.problem) throw new Error(`The embeddings endpoint failed: ${embeddingSearch.problem}`)
  const search = { query, nearness, limit: config.recallLimit, accepts: () => true }
  const hits = rank(store, search)
  return {
    best: hits.map(({ memory }) => memory.id),
    sent: recalledCues(keepRelevant(store, search, hits), clock, config).map(({ key }) => idIn(key)),
  }
}

/** With `EMBEDDINGS_URL` and `EMBEDDINGS_MODEL` set, it measures hybrid recall. */
export default async function evaluate(dir: string) {
  const tally = new Tally()
  const scratch = mkdtempSync(join(tmpdir(), 'recall-'))

  for (const file of readdirSync(join(dir, 'recall')).sort()) {
    const set = /^(.*)\.memories\.jsonl$/.exec(file)?.[1]
    if (!set) continue
    const questions = readRows<QuestionRow>(join(dir, 'recall', `${set}.questions.jsonl`))
    const language = detectLanguage(questions.map((row) => row.question).join('\n'))
    const unrelated = UNRELATED[language ?? '']?.(dir) ?? []
    const stores = [...Map.groupBy(readRows<MemoryRow>(join(dir, 'recall', file)), (row) => row.conversation)]

    for (const [number, [conversation, rows]] of stores.entries()) {
      const store = storeOf(rows)
      const embeddingSearch =
        config.embeddings && new EmbeddingSearch(config.embeddings, join(scratch, `${set}-${number}`))
      await embeddingSearch?.learn(
        () => store.all,
        async () => true,
      )
      const evidenceOf = new Map(store.all.map(({ id }, at) => [id, rows[at]?.evidence ?? []]))

      for (const { question, evidence } of questions.filter((row) => row.conversation === conversation)) {
        const answers = (id = '') => evidenceOf.get(id)?.some((line) => evidence.includes(line)) ?? false
        const { best, sent } = await recallFor(question, store, embeddingSearch)
        tally.add(set, 'hitAt5', best.slice(0, 5).some(answers))
        tally.add(set, 'injectedHit', sent.some(answers))
      }
      // The unrelated messages are dealt out among the stores.
      for (const { text } of unrelated.filter((_, at) => at % stores.length === number))
        tally.add(set, 'offTopic', (await recallFor(text, store, embeddingSearch)).sent.length > 0)
    }
  }
  rmSync(scratch, { recursive: true })
  return tally.scores
}

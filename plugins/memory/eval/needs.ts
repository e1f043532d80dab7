// Scores whether the notes of a session's first message hold the fact on which a good answer depends. It runs dsh
// with the memory layer and its default budgets, and reads the notes that the model gets.
import { readdirSync } from 'node:fs'
import { basename, join } from 'node:path'
import { type Dsh, start } from '@persona-core/testkit/harness'
import { estimateTokens } from '@persona-core/text'
import { maskAndBound } from '../src/store/admission.ts'
import { encodeLine } from '../src/store/format.ts'
import { idFrom } from '../src/store/memory.ts'
import { keywordsFor } from './keywords.ts'
import { readRows, Tally } from './rows.ts'

interface Row {
  person: number
  fact: string
  message: string
}

/** Notes that are longer than this count as a miss, whatever they hold. */
const MAX_NOTES_TOKENS = 2200
/** Each person has 40 facts. */
const STORE_SIZES = [
  { metric: 'reached', people: 1 },
  { metric: 'reachedOf160', people: 4 },
]

function fileOf(rows: readonly Row[], keywords: ReadonlyMap<string, readonly string[]> | undefined): string {
  const lines = rows.map(({ fact }) =>
    encodeLine({
      ...maskAndBound({ text: fact, keywords: keywords?.get(fact) }),
      id: idFrom(fact),
      kind: 'user',
      author: 'user',
      importance: 3,
      createdAt: new Date().toISOString(),
      source: { how: 'said' },
    }),
  )
  return `${lines.join('\n')}\n`
}

async function reaches(dsh: Dsh, { fact, message }: Row): Promise<boolean> {
  const session = await dsh.session()
  const { cues } = await session.say(message)
  await session.close()
  return cues.includes(JSON.stringify(fact.trim())) && estimateTokens(cues) <= MAX_NOTES_TOKENS
}

export default async function evaluate(dir: string, args: string[]) {
  const tally = new Tally()
  // With learning on, one trial's journal and use counts would reach the next. A busy machine must miss no deadline.
  const config = { memory: { capture: false }, state: { deadlineMs: 10_000 } }

  for (const file of readdirSync(join(dir, 'needs')).filter((name) => name.endsWith('.jsonl'))) {
    const rows = readRows<Row>(join(dir, 'needs', file))
    const people = [...new Set(rows.map(({ person }) => person))]
    const written = await keywordsFor(
      rows.map(({ fact }) => fact),
      args,
    )
    for (const keywords of written ? [undefined, written] : [undefined])
      for (const size of STORE_SIZES) {
        const metric = keywords ? `${size.metric}WithKeywords` : size.metric
        const stores = Map.groupBy(rows, ({ person }) => Math.floor(people.indexOf(person) / size.people))
        for (const stored of stores.values()) {
          const files = { 'memory/memories.jsonl': fileOf(stored, keywords) }
          await using dsh = await start({ layers: ['memory'], persona: 'name: Rin\n', config, files })
          for (const row of stored) tally.add(basename(file, '.jsonl'), metric, await reaches(dsh, row))
        }
      }
  }
  return tally.scores
}

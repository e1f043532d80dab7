import { setImmediate as yieldToEventLoop } from 'node:timers/promises'
import { detectLanguage } from '@persona-core/text'
import type { Job, PastTurn } from 'dsh-persona-core-state'
import { rank } from '../recall/find.ts'
import type { MemoryRuntime } from '../runtime.ts'
import type { Hit } from '../search/ranking.ts'
import { searchTextOf } from '../search/word-index.ts'
import { broadened, weightedWordsOf, weightShared } from '../search/words.ts'
import { isForgottenTurn } from '../store/forgotten.ts'
import { appliesIn, isPersonal, isThread, type Memory } from '../store/memory.ts'
import type { MemoryStore } from '../store/memory-store.ts'
import { MemoryWriter } from '../store/writer.ts'
import { distilQuestion } from './questions.ts'
import { type Reading, review } from './review.ts'
import { abridged } from './transcript.ts'

const RELATED = 10
const OPEN_THREADS = 3
const LATEST = 3

/** What the turns may confirm, change or resolve. */
async function knownTo(
  store: MemoryStore,
  turns: readonly PastTurn[],
  accepts: (memory: Memory) => boolean,
): Promise<Memory[]> {
  const queries = [...turns.map(({ said }) => said.join('\n')), ...turns.map(({ reply }) => reply)]
  const hits: Hit[][] = []
  for (const query of queries) {
    const weighted = weightedWordsOf(query)
    const sharesWord = ({ memory }: Hit) =>
      weightShared(weighted, broadened(weightedWordsOf(searchTextOf(memory)))) > 0
    hits.push(rank(store, { query, limit: RELATED, accepts }).filter(sharesWord))
    // The next turn may be waiting.
    await yieldToEventLoop()
  }
  // Each text's best match comes before any text's second.
  const related = Array.from({ length: RELATED }, (_, place) =>
    hits.flatMap((list) => list[place]?.memory ?? []),
  )
  const current = store.current(accepts)
  return [
    ...new Set([
      ...[...new Set(related.flat())].slice(0, RELATED),
      // "Fixed it" and "I moved to Kyoto" share no word with what they overturn.
      ...current.filter((memory) => isThread(memory)).slice(-OPEN_THREADS),
      ...current.filter(({ kind, importance }) => kind === 'user' && importance >= 3).slice(-LATEST),
    ]),
  ]
}

function languagesOf(texts: readonly string[]): string[] {
  return [...new Set(texts.flatMap((text) => detectLanguage(text) ?? []))].sort()
}

/** Reads a batch of turns for what is worth keeping, and stores all of it in one write. */
export async function distil({ state, file, learning }: MemoryRuntime, job: Job): Promise<void> {
  const store = await file.read()
  if (!learning.isOn() || store.hasRun(job.id)) return
  const turns = (await job.turns())
    .filter((turn) => !isForgottenTurn(store, turn))
    .map((turn) => abridged(turn))

  const readings: Reading[] = []
  // Held turns are read apart, so that nothing personal in them can pass for another turn's.
  for (const [held, group] of Map.groupBy(turns, ({ hold }) => hold)) {
    const known = await knownTo(
      store,
      group,
      (memory) =>
        appliesIn(memory, job.workspace) &&
        memory.kind !== 'portrait' &&
        !memory.closedAt &&
        !(held && isPersonal(memory)),
    )
    const languages = languagesOf([...group.flatMap(({ said }) => said), ...known.map(({ text }) => text)])
    readings.push({ turns: group, known, answer: await job.ask(distilQuestion(group, known, languages)) })
  }

  await file.append((latest) => {
    const writer = new MemoryWriter(latest, state.now(), job.id)
    for (const reading of readings) review(latest, writer, reading, job, job.id)
    return { entries: writer.entries, result: undefined }
  })
}

import { setImmediate as yieldToEventLoop } from 'node:timers/promises'
import type { Job } from 'dsh-persona-core-state'
import { rank } from '../recall/find.ts'
import { portraitIn } from '../recall/portrait.ts'
import type { MemoryRuntime } from '../runtime.ts'
import { searchTextOf } from '../search/word-index.ts'
import { weightedWordsOf, weightOf, weightShared } from '../search/words.ts'
import { DAY, lastHeard, type Memory } from '../store/memory.ts'
import type { MemoryStore } from '../store/memory-store.ts'
import { type Place, soundsSensitive } from '../store/scope.ts'
import { areOpposed } from '../store/similarity.ts'
import { MemoryWriter } from '../store/writer.ts'
import { chosen, mergeQuestion, portraitQuestion } from './questions.ts'
import { clipped } from './transcript.ts'

/** New memories that make a consolidation worth its cost, at most once a day. After a week, one is enough. */
const ENOUGH_NEWS = 5
const WEEK = 7 * DAY
/** How soon a missing portrait is tried again. */
const HOUR = 3_600_000
const FEWEST_FOR_PORTRAIT = 3
const MOST_FOR_PORTRAIT = 15
const PORTRAIT_TOKENS = 110
const MOST_COMPARED = 20
/** Only memories that share this much of their words are shown to the model as possible duplicates. */
const ALIKE = 0.5

const isWithinReach = (memory: Memory, { workspace, confidential }: Place) =>
  memory.kind !== 'portrait' &&
  (memory.workspace === undefined ? !confidential : memory.workspace === workspace)

function newsSince(store: MemoryStore, place: Place, since: number): Memory[] {
  const date = new Date(since).toISOString()
  return store.current((memory) => memory.createdAt > date && isWithinReach(memory, place))
}

/** It opens every session, so nothing in it may be a workspace's own, or too private to bring up. */
function portraitBasis(store: MemoryStore): Memory[] {
  return store
    .current(({ kind, workspace }) => (kind === 'user' || kind === 'relationship') && workspace === undefined)
    .slice(-500)
    .sort((a, b) => b.importance - a.importance || lastHeard(b) - lastHeard(a))
    .slice(0, MOST_FOR_PORTRAIT * 3)
    .filter((memory) => !memory.sensitive && !soundsSensitive(memory.text))
    .slice(0, MOST_FOR_PORTRAIT)
}

export function isDue(store: MemoryStore, place: Place, last: number, now: number): boolean {
  const waited = Math.abs(now - last)
  if (waited < HOUR) return false
  if (!place.confidential && !portraitIn(store) && portraitBasis(store).length >= FEWEST_FOR_PORTRAIT)
    return true
  const enough = waited >= WEEK && last > 0 ? 1 : ENOUGH_NEWS
  return waited >= DAY && newsSince(store, place, last).length >= enough
}

function mayMerge(a: Memory, b: Memory): boolean {
  if (a.id === b.id || a.workspace !== b.workspace || a.kind !== b.kind || a.topic !== b.topic) return false
  const numbersIn = ({ text }: Memory) => text.match(/\d+/g)?.join()
  if ((numbersIn(a) && numbersIn(b) && numbersIn(a) !== numbersIn(b)) || areOpposed(a.text, b.text))
    return false
  const [first, second] = [weightedWordsOf(searchTextOf(a)), weightedWordsOf(searchTextOf(b))]
  const least = Math.min(weightOf(weightedWordsOf(a.text)), weightOf(weightedWordsOf(b.text)))
  return !a.closedAt === !b.closedAt && weightShared(first, second) >= ALIKE * least
}

/** The model only points at duplicates. The one that stays keeps its words, so merging can invent nothing. */
async function merge({ state, file }: MemoryRuntime, job: Job, since: number): Promise<void> {
  const store = await file.read()
  const suspects: Memory[] = []
  for (const memory of newsSince(store, job, since).slice(-MOST_COMPARED * 2)) {
    const accepts = (other: Memory) => other.workspace === memory.workspace
    const hits = rank(store, { query: searchTextOf(memory), limit: 3, accepts })
    const alike = hits.map((hit) => hit.memory).filter((other) => mayMerge(memory, other))
    if (alike.length > 0) suspects.push(memory, ...alike)
    // The next turn may be waiting.
    await yieldToEventLoop()
  }
  const shown = [...new Set(suspects)].slice(0, MOST_COMPARED)
  if (shown.length === 0) return
  const { duplicates } = await job.ask(mergeQuestion(shown))

  await file.append((latest) => {
    const writer = new MemoryWriter(latest, state.now(), job.id)
    for (const numbers of duplicates) {
      const [kept, ...others] = chosen(shown, numbers)
        .flatMap(({ id }) => latest.get(id) ?? [])
        .filter(latest.isCurrent)
      const merged = others.filter((other) => kept && mayMerge(kept, other))
      if (!kept || merged.length === 0) continue
      const group = [kept, ...merged]
      writer.update(kept, {
        supersedes: merged.map(({ id }) => id),
        keywords: [...new Set(group.flatMap(({ keywords }) => keywords ?? []))],
        pinned: group.some(({ pinned }) => pinned) || undefined,
        confirmedAt: new Date(Math.max(...group.map(lastHeard))).toISOString(),
      })
    }
    return { entries: writer.entries, result: undefined }
  })
}

async function writePortrait({ state, file }: MemoryRuntime, job: Job): Promise<void> {
  const store = await file.read()
  const memories = portraitBasis(store)
  const basis = memories.map(({ id }) => id).sort()
  if (basis.length < FEWEST_FOR_PORTRAIT || portraitIn(store)?.basis?.join() === basis.join()) return
  const { portrait } = await job.ask(portraitQuestion(memories))

  await file.append((latest) => {
    const writer = new MemoryWriter(latest, state.now(), job.id)
    // Something may have been forgotten while the model wrote.
    if (basis.every((id) => latest.get(id)))
      writer.add({
        kind: 'portrait',
        author: 'persona',
        text: clipped(portrait, PORTRAIT_TOKENS),
        importance: 3,
        source: { how: 'distilled', job: job.id },
        basis,
        supersedes: latest.current(({ kind }) => kind === 'portrait').map(({ id }) => id),
      })
    return { entries: writer.entries, result: undefined }
  })
}

/** Neither step changes anything when it is run a second time. */
export async function consolidate(runtime: MemoryRuntime, job: Job): Promise<void> {
  if (!runtime.learning.isOn()) return
  const [turn] = await job.turns()
  // A memory is dated by its turn, and may have been distilled only after the last consolidation.
  await merge(runtime, job, Math.max(0, Number(turn?.data ?? 0) - HOUR))
  if (!job.confidential) await writePortrait(runtime, job)
}

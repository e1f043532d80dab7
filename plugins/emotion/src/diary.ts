import type { Surroundings } from 'dsh-persona-core-state'
import * as v from 'valibot'
import { AT_EASE, elapse, type Feelings, feel, type Pace } from './feelings.ts'
import { VERDICTS, type Verdict } from './reading/verdict.ts'

/** So many of the latest messages stay open to correction. */
const OPEN = 30

const between = (least: number, most: number) => v.pipe(v.number(), v.minValue(least), v.maxValue(most))
const Amount = v.pipe(v.number(), v.minValue(0))

const Entry = v.object({
  /** The message's id; never its text. */
  id: v.string(),
  at: v.number(),
  verdict: v.picklist(VERDICTS),
  chat: v.boolean(),
  baseline: between(-1, 1),
  /** It did not sound quite like the usual user. */
  doubtful: v.optional(v.literal(true)),
})
export type Entry = v.InferOutput<typeof Entry>

const Stored = v.object({
  /** How she felt before `recent`. */
  earlier: v.object({
    at: v.number(),
    baseline: between(-1, 1),
    swing: between(-1, 1),
    hurt: between(0, 1),
    coldness: v.picklist([0, 1, 2, 3, 4]),
    calm: Amount,
    run: Amount,
    quiet: v.boolean(),
    forgiving: v.boolean(),
    thawing: v.boolean(),
    spell: v.optional(v.object({ from: v.number(), until: v.number() })),
  }),
  recent: v.array(Entry),
})
type Stored = v.InferOutput<typeof Stored>

const BLANK: Stored = { earlier: AT_EASE, recent: [] }

/**
 * Her feelings, shared by all tabs and processes. They are replayed from the latest messages' verdicts, so
 * that a verdict can be corrected or taken back, and none can count twice.
 */
export function openDiary(around: Surroundings, pace: Pace) {
  const file = around.document<Stored>('emotion/state.json', { version: 1, schema: Stored, initial: BLANK })
  /** Heard here and not yet on disk, which no turn waits for. */
  let unsaved: readonly Entry[] = []

  const replay = (from: Feelings, entries: readonly Entry[]) =>
    entries.reduce((feelings, entry) => feel(feelings, entry, pace), from)

  function including({ earlier, recent }: Stored, entries: readonly Entry[]): Stored {
    const all = [...recent, ...entries.filter(({ id }) => !recent.some((known) => known.id === id))]
    return { earlier: replay(earlier, all.slice(0, -OPEN)), recent: all.slice(-OPEN) }
  }

  async function save(change = (stored: Stored) => stored): Promise<void> {
    const saving = unsaved
    await file.update((stored) => change(including(stored, saving)))
    unsaved = unsaved.filter((entry) => !saving.includes(entry))
  }

  const read = () => including(file.read(), unsaved)

  return {
    feelings(now: number): Feelings {
      const { earlier, recent } = read()
      return elapse(replay(earlier, recent), now, pace)
    },
    find: (id: string) => read().recent.find((entry) => entry.id === id),
    add(entry: Entry): void {
      unsaved = [...unsaved.filter(({ id }) => id !== entry.id), entry].slice(-OPEN)
    },
    save: () => save(),
    correct: (verdicts: ReadonlyMap<string, Verdict>) =>
      save(({ earlier, recent }) => ({
        earlier,
        recent: recent.map((entry) => ({ ...entry, verdict: verdicts.get(entry.id) ?? entry.verdict })),
      })),
    /** A stranger is noticed only after a few messages, and those were theirs too. */
    dropDoubtful: () =>
      save(({ earlier, recent }) => ({
        earlier,
        recent: recent.slice(0, recent.findLastIndex(({ doubtful }) => !doubtful) + 1),
      })),
    reset: () => save(() => BLANK),
    dropUnsaved(): void {
      unsaved = []
    },
  }
}

export type Diary = ReturnType<typeof openDiary>

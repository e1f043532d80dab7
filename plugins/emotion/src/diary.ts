import type { Surroundings } from 'dsh-persona-core-state'
import * as v from 'valibot'
import { AT_EASE, elapse, type Feelings, feel, type HalfLives, moodOf } from './feelings.ts'
import type { MoodShift } from './history.ts'
import { VERDICTS } from './reading/verdict.ts'

/** So many of the latest messages stay open to correction, as many as the relationship keeps turns. */
const OPEN_MESSAGES = 100

const between = (least: number, most: number) => v.pipe(v.number(), v.minValue(least), v.maxValue(most))
const Amount = v.pipe(v.number(), v.minValue(0))

const Entry = v.object({
  /** The message's id; never its text. */
  id: v.string(),
  /** These two are absent from what release 0.1.0 stored. */
  session: v.optional(v.string()),
  turn: v.optional(v.number()),
  at: v.number(),
  verdict: v.picklist(VERDICTS),
  /** Who replaced the rules' verdict. The user has the last word. */
  judge: v.optional(v.picklist(['model', 'user'])),
  chat: v.boolean(),
  baseline: between(-1, 1),
  /** It did not sound quite like the usual user. */
  doubtful: v.optional(v.literal(true)),
})
export type Entry = v.InferOutput<typeof Entry>
export type Correction = Pick<Entry, 'id' | 'verdict' | 'judge'> & Partial<Pick<Entry, 'chat'>>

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
export function openDiary(surroundings: Surroundings, halfLives: HalfLives) {
  const file = surroundings.document<Stored>('emotion/state.json', {
    version: 1,
    schema: Stored,
    initial: BLANK,
  })
  /** Heard here and not yet on disk, which no turn waits for. */
  let unsaved: readonly Entry[] = []

  const replay = (from: Feelings, entries: readonly Entry[]) =>
    entries.reduce((feelings, entry) => feel(feelings, entry, halfLives), from)

  /** Each open message, with her feelings just before and just after it. */
  function steps({ earlier, recent }: Stored) {
    let after: Feelings = earlier
    return recent.map((entry) => {
      const before = elapse(after, entry.at, halfLives)
      after = feel(after, entry, halfLives)
      return { entry, before, after }
    })
  }

  function including({ earlier, recent }: Stored, entries: readonly Entry[]): Stored {
    const all = [...recent, ...entries.filter(({ id }) => !recent.some((known) => known.id === id))]
    return { earlier: replay(earlier, all.slice(0, -OPEN_MESSAGES)), recent: all.slice(-OPEN_MESSAGES) }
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
      return elapse(replay(earlier, recent), now, halfLives)
    },
    find: (id: string) => read().recent.find((entry) => entry.id === id),
    entriesOf: (session: string, turn: number) =>
      read().recent.filter((entry) => entry.session === session && entry.turn === turn),
    /** Those that changed her mood, oldest first. A lone dismissive message does not. */
    movingEntries: () =>
      steps(read())
        .filter(({ before, after }) => after.swing !== before.swing)
        .map(({ entry }) => entry),
    add(entry: Entry): void {
      unsaved = [...unsaved.filter(({ id }) => id !== entry.id), entry].slice(-OPEN_MESSAGES)
    },
    save: () => save(),
    /** Resolves to how much that has changed her mood after each open message. */
    async correct(corrections: readonly Correction[]): Promise<MoodShift[]> {
      const moodsOf = (stored: Stored) => steps(stored).map(({ after }) => moodOf(after))
      let shifts: MoodShift[] = []
      await save((stored) => {
        const recent = stored.recent.map((entry) =>
          entry.judge === 'user' ? entry : { ...entry, ...corrections.find(({ id }) => id === entry.id) },
        )
        const corrected = { ...stored, recent }
        const [was, is] = [moodsOf(stored), moodsOf(corrected)]
        shifts = recent.map(({ at }, index) => ({ at, by: (is[index] ?? 0) - (was[index] ?? 0) }))
        return corrected
      })
      return shifts.filter(({ by }) => by !== 0)
    },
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

// `humanity.json`: all that this layer keeps.
import { createHash } from 'node:crypto'
import type { Surroundings } from 'dsh-persona-core-state'
import * as v from 'valibot'
import { isDate, MAX_LABEL_LENGTH, normaliseDate } from './anniversary.ts'
import { anniversaryMessages } from './languages/anniversary-messages.ts'

/** Every one is checked on each turn, and the page lists them all. */
const MAX_ANNIVERSARIES = 100
/** More than a month of daily mentions, which is as far back as they are looked at. */
const MENTIONS_KEPT = 50

export const Anniversary = v.object({
  date: v.pipe(
    v.string(),
    v.transform(normaliseDate),
    v.check(isDate, () => anniversaryMessages().notDate),
  ),
  label: v.pipe(
    v.string(),
    v.trim(),
    v.nonEmpty(() => anniversaryMessages().noLabel),
    v.maxLength(MAX_LABEL_LENGTH, () => anniversaryMessages().labelTooLong(MAX_LABEL_LENGTH)),
  ),
})
export type Anniversary = v.InferOutput<typeof Anniversary>

const Stored = v.object({
  anniversaries: v.optional(v.array(Anniversary), []),
  /**
   * By a hash of an anniversary, how often it was removed or put back. In a merge the higher count is the later
   * word, whatever the two clocks say.
   */
  removals: v.optional(v.record(v.string(), v.number())),
  /** Which of her interests she brought up on which local date, oldest first. */
  mentions: v.optional(v.array(v.object({ id: v.string(), date: v.pipe(v.string(), v.isoDate()) })), []),
  /** The latest local date on which the user seemed to have a hard time. */
  lastHardDay: v.optional(v.pipe(v.string(), v.isoDate())),
})
export type Stored = v.InferOutput<typeof Stored>
export type Mention = Stored['mentions'][number]

export const FILE = 'humanity.json'
export const FORMAT = { version: 1, schema: Stored, initial: v.parse(Stored, {}) }

export const idOf = ({ date, label }: Anniversary): string =>
  createHash('sha256').update(`${date}\n${label}`).digest('hex').slice(0, 8)

export const isRemovedAfter = (removals = 0): boolean => removals % 2 === 1

/** The file with another list, and with a count for each anniversary that has gone or come back. */
export function withAnniversaries(stored: Stored, anniversaries: Anniversary[]): Stored {
  const present = new Set(anniversaries.map(idOf))
  const switched = [...stored.anniversaries.map(idOf), ...present]
    .filter((id) => present.has(id) === isRemovedAfter(stored.removals?.[id]))
    .map((id) => [id, (stored.removals?.[id] ?? 0) + 1])
  const removals =
    switched.length > 0 ? { ...stored.removals, ...Object.fromEntries(switched) } : stored.removals
  return { ...stored, anniversaries, removals }
}

/** What humanity keeps: the user's dates, their last hard day, and when she last talked about herself. */
export function openStore(surroundings: Surroundings) {
  const file = surroundings.document(FILE, FORMAT)

  return {
    read: () => file.read(),
    async add(added: Anniversary): Promise<void> {
      await file.update((stored) => {
        const { anniversaries } = stored
        if (anniversaries.some(({ date, label }) => date === added.date && label === added.label))
          return stored
        if (anniversaries.length >= MAX_ANNIVERSARIES)
          throw new Error(anniversaryMessages().full(MAX_ANNIVERSARIES))
        return withAnniversaries(stored, [...anniversaries, added])
      })
    },
    /** `choose` sees the latest list, and may throw to leave it as it is. */
    async remove(choose: (all: readonly Anniversary[]) => readonly Anniversary[]): Promise<void> {
      await file.update((stored) => {
        const chosen = choose(stored.anniversaries)
        const anniversaries = stored.anniversaries.filter((each) => !chosen.includes(each))
        return chosen.length === 0 ? stored : withAnniversaries(stored, anniversaries)
      })
    },
    async noteHardDay(lastHardDay: string): Promise<void> {
      if (file.read().lastHardDay !== lastHardDay) await file.update((stored) => ({ ...stored, lastHardDay }))
    },
    async noteMention(mention: Mention): Promise<void> {
      await file.update((stored) => ({
        ...stored,
        mentions: [...stored.mentions, mention].slice(-MENTIONS_KEPT),
      }))
    },
  }
}

export type HumanityStore = ReturnType<typeof openStore>

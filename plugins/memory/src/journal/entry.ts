// The journal's stored shape, and how turns are gathered into stretches of work.
import * as v from 'valibot'
import { idFrom } from '../store/memory.ts'
import type { Account, Section, Span } from './api.ts'

/** A longer break ends a stretch of work. Lunch does, and a slow build does not. */
const LONGEST_BREAK_MS = 60 * 60_000
/** While no model answers, a long stretch keeps its first stand-in and its latest ones. */
const MOST_STAND_INS = 8

/** The parts of an account, in the order in which they are told. */
export const SECTIONS = ['asked', 'done', 'decided', 'open', 'commits', 'commands'] as const

export const accountFrom = (linesOf: (section: Section) => readonly string[]): Account =>
  Object.fromEntries(SECTIONS.map((section) => [section, linesOf(section)])) as Account

export interface JournalEntry extends Account {
  readonly id: string
  readonly workspace: string
  readonly span: Span
  /** The user's calendar days of its first and last work. */
  readonly from: string
  readonly to: string
  /** When its latest turn began. */
  readonly at: number
  /** Only a stretch has a session, and the numbers of its turns there. */
  readonly session?: string
  readonly turns: readonly number[]
  /** The opening requests of the turns that no model has read yet. */
  readonly standIns: readonly { readonly turn: number; readonly text: string }[]
  /** The user deleted it. It stays, empty, so that a model that is still reading its turns cannot bring it back. */
  readonly deleted?: boolean
}

const Day = v.pipe(v.string(), v.isoDate())
const Lines = v.optional(v.array(v.string()), [])

export const JournalEntry: v.GenericSchema<unknown, JournalEntry> = v.object({
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/)),
  workspace: v.string(),
  span: v.picklist(['stretch', 'week', 'month']),
  from: Day,
  to: Day,
  at: v.number(),
  session: v.optional(v.string()),
  turns: v.optional(v.array(v.number()), []),
  standIns: v.optional(v.array(v.object({ turn: v.number(), text: v.string() })), []),
  deleted: v.optional(v.boolean()),
  ...v.entriesFromList(SECTIONS, Lines),
})

export type Entries = readonly JournalEntry[]

export const EMPTY_ACCOUNT: Account = accountFrom(() => [])

/** What there is to tell: the model's account, with the stand-ins among what was asked. */
export const accountOf = (entry: JournalEntry): Account =>
  accountFrom((section) =>
    section === 'asked' ? [...entry.asked, ...entry.standIns.map(({ text }) => text)] : entry[section],
  )

export const linesOf = (entry: JournalEntry): string[] => Object.values(accountOf(entry)).flat()

interface WorkTurn {
  readonly workspace: string
  readonly session: string
  readonly turn: number
  readonly at: number
  /** The user's calendar day. */
  readonly day: string
}

export const entryOfTurn = (entries: Entries, { session, turn }: Pick<WorkTurn, 'session' | 'turn'>) =>
  entries.find((entry) => entry.session === session && entry.turns.includes(turn))

/** Adds a turn to the stretch that it continues, or starts one. A turn that is there already changes nothing. */
export function withWorkTurn(entries: Entries, work: WorkTurn, request?: string): Entries {
  if (entryOfTurn(entries, work)) return entries
  const { workspace, session, turn, at, day } = work
  const continued = entries.findLast(
    (entry) =>
      entry.session === session &&
      entry.workspace === workspace &&
      entry.to === day &&
      !entry.deleted &&
      Math.abs(at - entry.at) <= LONGEST_BREAK_MS,
  )
  const stretch: JournalEntry = continued ?? {
    id: idFrom(`${session}\n${turn}`),
    workspace,
    span: 'stretch',
    from: day,
    to: day,
    at,
    session,
    turns: [],
    standIns: [],
    ...EMPTY_ACCOUNT,
  }
  const standIns = [...stretch.standIns, ...(request ? [{ turn, text: request }] : [])]
  const longer = {
    ...stretch,
    at: Math.max(at, stretch.at),
    turns: [...stretch.turns, turn],
    standIns: standIns.length > MOST_STAND_INS ? standIns.toSpliced(1, 1) : standIns,
  }
  return [...entries.filter((entry) => entry !== continued), longer]
}

// What she is told from the journal without calling a tool.
import type { Composing, Cue } from 'dsh-persona-core-state'
import { soundsSensitive } from '../store/scope.ts'
import { describePeriod } from './calendar.ts'
import { linesOf } from './entry.ts'
import { dayAt, type Journal } from './journal.ts'
import { asksAboutAllWorkspaces, asksAboutThePast, periodIn } from './period.ts'
import { type ToldEntry, withinTokens } from './report.ts'

/** The last stretch may have been an errand, so the two before it come too. */
const LATEST_ENTRIES = 3
const LATEST_TOKENS = 300
/** A week of ordinary work. The user asked for it, so it does not count against `cueTokens`. */
const PERIOD_TOKENS = 1200
const PRIORITY = 60
export const KEY_PREFIX = 'journal:'
/** A request with no outcome beside it would read as unfinished work. */
const NOT_WRITTEN_UP = ' (the latest request may well be done; its outcome is not written up yet)'
const SENTENCE_END = /(?<=[.!])\s+|(?<=[。！\n])/

const cueOf = ({ entry, text }: ToldEntry, label: string): Cue => ({
  key: KEY_PREFIX + entry.id,
  text: `${label}, ${describePeriod(entry)}${entry.standIns.length > 0 ? NOT_WRITTEN_UP : ''}:`,
  quote: text,
  priority: PRIORITY,
  personal: entry.standIns.length > 0,
  briefing: true,
})

/** This workspace's latest entries, oldest first, for the briefing. */
export function whereWorkStopped(journal: Journal, composing: Composing): Cue[] {
  const { session } = composing
  const latest = journal
    .find({ session, situation: composing })
    .filter((entry) => entry.session !== session.id || composing.compacted)
    // No model has taken a confidence out of a stand-in yet.
    .map((entry) => ({ ...entry, standIns: entry.standIns.filter(({ text }) => !soundsSensitive(text)) }))
    .filter((entry) => linesOf(entry).length > 0)
    .slice(-LATEST_ENTRIES)
  return withinTokens(latest, session.workspace, LATEST_TOKENS).map((told) =>
    cueOf(told, told.entry === latest.at(-1) ? 'Journal, where work here last stopped' : 'Journal'),
  )
}

function periodCues(journal: Journal, composing: Composing): Cue[] {
  const { message, session, now, timeZone } = composing
  if (!message || !asksAboutThePast(message.prose) || journal.entries().length === 0) return []
  // In a statement, a date counts only in a sentence that looks back: "That's done. I am away from Jan 9."
  const isQuestion = /[?？]/.test(message.prose)
  const text = isQuestion
    ? message.prose
    : message.prose.split(SENTENCE_END).filter(asksAboutThePast).join(' ')
  const period = periodIn(text, dayAt(now, timeZone))
  if (!period) return []

  const allWorkspaces = asksAboutAllWorkspaces(message.prose)
  const found = journal.find({ session, situation: composing, period, allWorkspaces })
  if (found.length === 0 && !isQuestion) return []
  const told = withinTokens(found, session.workspace, PERIOD_TOKENS)
  const count =
    told.length < found.length ? `${found.length}, of which the latest ${told.length} follow` : told.length
  const scope = allWorkspaces ? 'all workspaces but confidential ones' : 'this workspace only'
  return [
    {
      key: 'journal',
      text: `Work journal entries for ${describePeriod(period)} (${scope}): ${count}.`,
      priority: PRIORITY,
      briefing: true,
    },
    ...told.map((one) => cueOf(one, 'Journal')),
  ]
}

/** The entries for a question about a time, and the withdrawal of those that were told and are gone. */
export function journalCues(journal: Journal, composing: Composing): Cue[] {
  const keys = new Set(journal.entries().map(({ id }) => KEY_PREFIX + id))
  const withdrawals = Object.keys(composing.held)
    .filter((key) => key.startsWith(KEY_PREFIX) && !keys.has(key))
    .map((key) => ({ key, text: 'This journal entry is gone; do not use it.', priority: PRIORITY }))
  return [...withdrawals, ...periodCues(journal, composing)]
}

// /persona journal, and what the page calls.

import { basename } from 'node:path'
import type { Action, Caller } from 'dsh-persona-core-state'
import * as v from 'valibot'
import { messages } from '../languages/messages.ts'
import type { MemoryRuntime } from '../runtime.ts'
import { Id } from '../store/format.ts'
import type { JournalListing, ListedEntry } from './api.ts'
import { describePeriod, overlap, type Period } from './calendar.ts'
import { accountOf, type Entries, type JournalEntry } from './entry.ts'
import { periodIn } from './period.ts'
import { sectionsOf } from './report.ts'

/** dsh keeps a command's output in its session log, so a report has an end. */
const MOST_REPORTED = 60

const ReportInput = v.object({
  period: v.optional(v.string(), ''),
  allWorkspaces: v.optional(v.boolean(), false),
})
const ListInput = v.object({
  period: v.optional(v.string(), ''),
  workspace: v.optional(v.string()),
  offset: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0)), 0),
  limit: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(100)), 10),
})

interface Report {
  readonly period: Period
  readonly allWorkspaces: boolean
  readonly total: number
  readonly entries: readonly ListedEntry[]
}

export function listed(entry: JournalEntry): ListedEntry {
  const { id, workspace, span, from, to, standIns } = entry
  return { id, workspace, span, from, to, account: accountOf(entry), provisional: standIns.length > 0 }
}

/** A standup covers the last day of work before today, whenever that was, and today. */
function standupPeriod(entries: Entries, today: string): Period {
  return { from: entries.findLast(({ to }) => to < today)?.to ?? today, to: today }
}

function formatReport({ period, allWorkspaces, total, entries }: Report): string {
  const words = messages().journal
  const scope = words.scope(describePeriod(period), allWorkspaces)
  if (total === 0) return allWorkspaces ? words.nothing(scope) : `${words.nothing(scope)} ${words.tryAll}`
  const blocks = entries.map((entry) =>
    [
      `${describePeriod(entry)} · ${basename(entry.workspace)} (${entry.id})`,
      ...sectionsOf(entry.account).map((section) => `- ${section}`),
    ].join('\n'),
  )
  const omitted = total > entries.length ? ` ${words.latest(entries.length, total)}` : ''
  return [words.title(scope) + omitted, ...blocks].join('\n\n')
}

export function journalActions({ state, journal }: MemoryRuntime): Action[] {
  /** The report goes into this session's log, which another workspace's confidential work must stay out of. */
  function reportable({ session, cwd }: Caller, allWorkspaces: boolean): Entries {
    return journal
      .entries()
      .filter(
        ({ workspace }) =>
          state.appliesIn(workspace, session?.workspace ?? cwd) ||
          (allWorkspaces && state.policy.allows({ use: 'send', what: { workspace } })),
      )
  }

  const report = {
    name: 'memory.journal',
    input: ReportInput,
    personal: true,
    run({ period: words, allWorkspaces }, caller) {
      const entries = reportable(caller, allWorkspaces)
      const today = journal.today()
      const period = words ? periodIn(words, today) : standupPeriod(entries, today)
      if (!period) throw new Error(messages().journal.noPeriod)
      const found = entries.filter((entry) => overlap(entry, period))
      return { period, allWorkspaces, total: found.length, entries: found.slice(-MOST_REPORTED).map(listed) }
    },
    command: {
      name: 'journal',
      arguments: '[period] [--all]',
      get summary() {
        return messages().summaries.journal
      },
      parse(rest) {
        const words = rest.split(/\s+/)
        const period = words.filter((word) => word !== '--all').join(' ')
        // On its own, "week" or "month" can only mean the current one.
        return {
          period: period.replace(/^(?:week|month|year)$/i, 'this $&'),
          allWorkspaces: words.includes('--all'),
        }
      },
      format: formatReport,
    },
  } satisfies Action<v.InferOutput<typeof ReportInput>, Report>

  const list = {
    name: 'memory.journal.list',
    input: ListInput,
    personal: true,
    run({ period: words, workspace, offset: wanted, limit }) {
      const all = journal.entries()
      const workspaces = [...new Set(all.map((entry) => entry.workspace))].sort()
      // Erasing a workspace's last entry takes it off the page's list, and must not leave it as the filter.
      const only = workspaces.find((one) => one === workspace)
      const period = words.trim() ? periodIn(words, journal.today()) : undefined
      const isInPeriod = (entry: JournalEntry) =>
        !words.trim() || (period !== undefined && overlap(entry, period))
      const found = all.filter((entry) => isInPeriod(entry) && (!only || entry.workspace === only))
      const offset = Math.min(wanted, Math.max(0, Math.ceil(found.length / limit) - 1) * limit)
      return {
        total: found.length,
        offset,
        entries: found
          .toReversed()
          .slice(offset, offset + limit)
          .map(listed),
        workspaces,
      }
    },
  } satisfies Action<v.InferOutput<typeof ListInput>, JournalListing>

  const forget = {
    name: 'memory.journal.forget',
    input: v.object({ id: Id }),
    run: ({ id }) => journal.delete(id).then(() => id),
    command: {
      name: 'journal forget',
      arguments: '<id>',
      get summary() {
        return messages().summaries.forgetEntry
      },
      parse(id) {
        if (!id) throw new Error(messages().journal.noId)
        return { id }
      },
      format: (id) => messages().journal.erased(id),
    },
  } satisfies Action<{ id: string }, string>

  return [report, list, forget]
}

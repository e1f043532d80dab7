// Journal entries in words, for the user and for the model.

import { basename } from 'node:path'
import { maskSecrets } from '@persona-core/secrets'
import { estimateTokens } from '@persona-core/text'
import { messages } from '../languages/messages.ts'
import type { Account } from './api.ts'
import { describePeriod } from './calendar.ts'
import { accountOf, EMPTY_ACCOUNT, type JournalEntry, SECTIONS } from './entry.ts'

/** Room for a busy week in one result of the recall tool. */
const SEARCH_TOKENS = 1500

/** The file may have been edited by hand, so the way out is masked as well as the way in. */
export const sectionsOf = (account: Account): string[] =>
  SECTIONS.filter((section) => account[section].length > 0).map((section) =>
    maskSecrets(`${messages().journal.sections[section]}: ${account[section].join('; ')}`),
  )

/** The main outcome, or else the latest request, and the first thing that was left open. */
function gistOf({ asked, done, open }: Account): Account {
  return {
    ...EMPTY_ACCOUNT,
    asked: done.length > 0 ? [] : asked.slice(-1),
    done: done.slice(0, 2),
    open: open.slice(0, 1),
  }
}

export interface ToldEntry {
  readonly entry: JournalEntry
  readonly text: string
}

/** A line's key and date take about this much. */
const LABEL_TOKENS = 20

/** As many of the latest entries as fit, oldest first. With the room that is left, the latest are told in full. */
export function withinTokens(entries: readonly JournalEntry[], here: string, tokens: number): ToldEntry[] {
  const tell = (entry: JournalEntry, account: Account) => {
    const place = entry.workspace === here ? [] : [`In ${basename(entry.workspace)}`]
    const text = [...place, ...sectionsOf(account)].join(' | ')
    return { entry, text, cost: estimateTokens(text) + LABEL_TOKENS }
  }
  let room = tokens
  const brief: ReturnType<typeof tell>[] = []
  for (const entry of entries.toReversed()) {
    const gist = tell(entry, gistOf(accountOf(entry)))
    if (gist.cost > room) break
    room -= gist.cost
    brief.push(gist)
  }
  const told = brief.map((gist) => {
    const full = tell(gist.entry, accountOf(gist.entry))
    if (full.cost - gist.cost > room) return gist
    room -= full.cost - gist.cost
    return full
  })
  return told.reverse()
}

export function searchResults(entries: readonly JournalEntry[], here: string): string[] {
  const told = withinTokens(entries, here, SEARCH_TOKENS)
  const lines = told.map(({ entry, text }) => `Journal, ${describePeriod(entry)}: ${JSON.stringify(text)}`)
  const omitted = entries.length - told.length
  return omitted > 0
    ? [`${omitted} earlier journal entries are left out. Search fewer days.`, ...lines]
    : lines
}

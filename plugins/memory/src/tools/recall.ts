// The tool that searches her memories and the journal.
import { defineTool, type ToolDefinition } from '@deepseek-ai/dsh-tools'
import * as v from 'valibot'
import type { Period } from '../journal/calendar.ts'
import { periodIn } from '../journal/period.ts'
import { momentOf } from '../manage/saving.ts'
import { type Audience, audienceOf, searchable } from '../recall/audience.ts'
import { nearnessIn } from '../recall/compose.ts'
import { queryOf } from '../recall/cues.ts'
import { rank } from '../recall/find.ts'
import { cueOf, localDate, withinBudget } from '../recall/label.ts'
import type { MemoryRuntime } from '../runtime.ts'
import { Due } from '../store/format.ts'
import { KINDS, type Memory } from '../store/memory.ts'
import { noteShown, TEXT_OUTPUT, type ToolContext } from './common.ts'

/** She asked for these, so there is room for more than a turn recalls unasked. */
const MOST_FOUND = 8
const FOUND_TOKENS = 1000
/** A hit this far behind the best shares only a stray word with the query. */
const SHARE_OF_BEST = 0.4

const EARLIEST_DAY = '1970-01-01'

function daysOf(words: string, today: string): Period {
  const day = words.slice(0, 10)
  const period = v.is(Due, day) ? { from: day, to: day } : periodIn(words, today)
  if (!period)
    throw new Error(`"${words}" cannot be read as a date. Write it as YYYY-MM-DD. Today is ${today}.`)
  return period
}

/** Either end may be left out. `from: "last week"` alone means that week, and a date alone means since then. */
function periodOf({ from, to }: { from?: string; to?: string }, today: string): Period | undefined {
  if (!from) return to ? { from: EARLIEST_DAY, to: daysOf(to, today).to } : undefined
  const start = daysOf(from, today)
  const end = to ? daysOf(to, today).to : v.is(Due, from) && from <= today ? today : start.to
  if (end < start.from) throw new Error('from is later than to.')
  return { from: start.from, to: end }
}

interface Search {
  readonly sessionId: string
  readonly audience: Audience
  readonly query: string
  readonly period: Period | undefined
  readonly timeZone: string
}

/** A memory belongs to a period if it was learned in it, or is due in it. */
async function findMemories(
  runtime: MemoryRuntime,
  { sessionId, audience, query, period, timeZone }: Search,
) {
  const store = await runtime.file.read()
  const isSearchable = searchable(audience)
  const isInPeriod = ({ due, createdAt }: Memory) =>
    !period ||
    [due?.slice(0, 10), localDate(Date.parse(createdAt), timeZone)].some(
      (day) => day !== undefined && period.from <= day && day <= period.to,
    )
  const accepts = (memory: Memory) => isSearchable(memory) && isInPeriod(memory)
  if (!query) return store.newest(KINDS, MOST_FOUND, accepts)

  const session = runtime.state.situation(sessionId)?.session
  const nearness = session && (await nearnessIn(runtime, session, query))
  const hits = rank(store, { query, limit: MOST_FOUND, accepts, nearness })
  return hits
    .filter(({ score }) => score >= SHARE_OF_BEST * (hits[0]?.score ?? 0))
    .map(({ memory }) => memory)
}

/** Says what was searched, so that she does not take an empty answer for proof that nothing happened. */
function describeNothingFound({ audience, period }: Search, allWorkspaces: boolean): string {
  return [
    `No memory matches${period ? ` from ${period.from} to ${period.to}` : ''}.`,
    'Searched: memories of this workspace, those that apply everywhere, and the journal of',
    allWorkspaces ? 'every workspace that is not confidential.' : 'this workspace.',
    `Not searched: other workspaces' ${allWorkspaces ? 'memories' : 'memories and journals'}`,
    audience.allowsPersonal
      ? 'or the latest turns, which are not learned yet.'
      : 'or anything personal, which is withheld just now.',
  ].join(' ')
}

export function recallTool({ runtime, name }: ToolContext): ToolDefinition {
  const { state, journal, config } = runtime
  return defineTool({
    name,
    description: 'Search your memory of the user, yourself and this project, and the journal of past work.',
    parameters: {
      query: { type: 'string', description: 'Keywords, with synonyms.' },
      from: { type: 'string', description: 'YYYY-MM-DD, or "last week".' },
      to: { type: 'string' },
      allWorkspaces: { type: 'boolean', description: "Other projects' journals too, if the user asks." },
    },
    output: TEXT_OUTPUT,
    isConcurrencySafe: () => true,
    async execute(input, { agent }) {
      const workspace = agent && state.workspaceOf(agent.id)
      if (!agent || workspace === undefined) throw new Error('Memory is switched off here.')
      const situation = state.situation(agent.id)
      const { now, timeZone } = situation ?? momentOf(runtime)
      const text = input.query?.trim() ?? ''
      const query = queryOf({ text, prose: text })
      const period = periodOf(input, localDate(now, timeZone))
      if (!query && !period) throw new Error('Give a query, or a date in from or to.')
      const search = {
        sessionId: agent.id,
        audience: audienceOf(state, workspace, agent.id),
        query,
        period,
        timeZone,
      }

      const clock = { now, timeZone, hazyAfterDays: config.hazyAfterDays }
      const found = (await findMemories(runtime, search)).map((memory) => cueOf(memory, clock, 0))
      const cues = withinBudget(found, FOUND_TOKENS)
      noteShown(
        runtime,
        agent.id,
        cues.map(({ key }) => key),
      )
      // A subagent has no situation, and no user who could have asked about other workspaces.
      const allWorkspaces = situation !== undefined && input.allWorkspaces === true
      const lines = [
        ...cues.map(({ key, text, quote }) => `(${key}) ${text} ${JSON.stringify(quote)}`),
        ...journal.search({ session: { id: agent.id, workspace }, query, period, allWorkspaces }),
      ]
      return lines.join('\n') || describeNothingFound(search, allWorkspaces)
    },
  })
}

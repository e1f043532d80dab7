// Everything that memory tells a conversation's model in notes.
import { fold } from '@persona-core/text'
import type { Composing, Conversation, Cue, Delegation } from 'dsh-persona-core-state'
import type { Nearness } from '../embeddings/embedding-search.ts'
import { journalCues, whereWorkStopped } from '../journal/cues.ts'
import { topicCues } from '../learn/emergent.ts'
import type { Moment } from '../reminders/due.ts'
import type { MemoryRuntime } from '../runtime.ts'
import { matcherFor } from '../search/word-lists.ts'
import type { MemoryStore } from '../store/memory-store.ts'
import { type Audience, audienceOf, searchable } from './audience.ts'
import {
  alwaysInView,
  briefing,
  guideCue,
  isPersonalPart,
  maxLinesIn,
  missingPart,
  remindersIn,
  subagentBriefing,
  type View,
} from './briefing.ts'
import { queryOf, recalledCues } from './cues.ts'
import { keepRelevant, rank } from './find.ts'
import { portraitIn } from './portrait.ts'
import { reminderCues } from './reminder-cues.ts'
import { correctionCues, newsCues } from './updates.ts'

/**
 * A session's first notes wait for the store in `ready`. A later turn waits only this long for a large file that
 * is being read again after an edit, which keeps it inside the service's default deadline.
 */
const LARGE_FILE_WAIT_MS = 150
/** A smaller file is read in less than that wait. */
const LARGE_FILE_BYTES = 1024 * 1024

const resuming = matcherFor('resuming')

function storeInTime({ file }: MemoryRuntime): Promise<MemoryStore | undefined> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => file.size > LARGE_FILE_BYTES && resolve(undefined), LARGE_FILE_WAIT_MS)
    file
      .read()
      .then(resolve, reject)
      .finally(() => clearTimeout(timer))
  })
}

/** Asks the embeddings endpoint, if there is one and the policy lets this workspace's text go there. */
export function nearnessIn(
  { state, embeddingSearch }: MemoryRuntime,
  { workspace }: Conversation,
  query: string,
): Promise<Nearness | undefined> | undefined {
  return state.policy.allows({ use: 'send', what: { workspace } })
    ? embeddingSearch?.nearnessTo(query)
    : undefined
}

function viewOf({ config }: MemoryRuntime, store: MemoryStore, audience: Audience, moment: Moment): View {
  const { now, timeZone } = moment
  const certain = portraitIn(store)?.basis
  return { store, audience, clock: { now, timeZone, hazyAfterDays: config.hazyAfterDays, certain } }
}

const firstOfEachKey = (cues: readonly Cue[]): Cue[] =>
  [...Map.groupBy(cues, ({ key }) => key).values()].map(([first]) => first as Cue)

export async function compose(runtime: MemoryRuntime, composing: Composing): Promise<Cue[]> {
  const { state, config, journal, learning, shownByTool, toolNames } = runtime
  const { session, message, perception, held } = composing
  const { midTask, goodbye } = perception
  // A goodbye is left to be a goodbye.
  const query = message && (midTask || !goodbye) ? queryOf(message) : ''
  const [store, nearness] = await Promise.all([
    storeInTime(runtime),
    query ? nearnessIn(runtime, session, query) : undefined,
  ])
  const audience = audienceOf(state, session.workspace, composing)
  const view = viewOf(runtime, store ?? runtime.file.stale, audience, composing)
  // The rules and pins that the model has are offered all the same, or the service would withdraw them.
  if (!store) return alwaysInView(view).filter(({ key }) => key in held)

  const tokens = config.briefingTokens
  const missing = tokens > 0 ? missingPart(held, audience) : undefined
  // One search serves both: its best hits are recalled, and all of them help to choose the briefing.
  const limit = Math.max(config.recallLimit, missing ? maxLinesIn(tokens) : 0)
  const search = { query, limit, accepts: searchable(audience), nearness, midTask }
  const matches = rank(store, search)
  const relevant = keepRelevant(store, search, matches.slice(0, config.recallLimit))

  function briefingCues(): Cue[] {
    if (!missing) return tokens > 0 ? newsCues(view, held, session.id) : []
    const guide = guideCue(toolNames.recall, learning.isOn())
    const cues = briefing(view, { tokens, matches, guide, journal: whereWorkStopped(journal, composing) })
    return missing === 'all' ? cues : cues.filter(isPersonalPart)
  }

  return firstOfEachKey([
    ...correctionCues(view, held, shownByTool.get(session.id) ?? []),
    ...journalCues(journal, composing),
    ...briefingCues(),
    ...(resuming.test(fold(query)) ? whereWorkStopped(journal, composing) : []),
    ...alwaysInView(view),
    ...reminderCues(remindersIn(view), composing, toolNames.update),
    ...topicCues(runtime, store, composing, view.clock),
    ...recalledCues(relevant, view.clock, config),
  ])
}

export async function briefSubagent(runtime: MemoryRuntime, delegation: Delegation): Promise<Cue[]> {
  const { session, task } = delegation
  const store = await runtime.file.read()
  const audience = audienceOf(runtime.state, session.workspace, session.id)
  const tokens = runtime.config.briefingTokens
  const query = queryOf({ text: task, prose: task })
  const matches = rank(store, { query, limit: maxLinesIn(tokens), accepts: searchable(audience) })
  return subagentBriefing(viewOf(runtime, store, audience, delegation), { tokens, matches })
}

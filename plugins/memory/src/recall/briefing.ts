// What a colleague would have in mind, told once at the head of a history: rules, what is due, where work stopped,
// who the user is, and then as many other facts as fit.
import type { Cue } from 'dsh-persona-core-state'
import { daysUntil, dueReminders, formatDue } from '../reminders/due.ts'
import type { Hit } from '../search/ranking.ts'
import { isPersonal, type Memory } from '../store/memory.ts'
import type { MemoryStore } from '../store/memory-store.ts'
import { isLive } from './answers.ts'
import type { Audience } from './audience.ts'
import { isConfidence } from './confidences.ts'
import { PRIORITY } from './cues.ts'
import { briefingCueOf, type Clock, isRule, localDate, tokensOf } from './label.ts'
import { portraitIn } from './portrait.ts'
import { mostUseful } from './usefulness.ts'

/** The key of the line that opens the briefing. A history that holds it has been briefed. */
const HEADING_KEY = 'briefing'
const PERSONAL_LEFT_OUT = ' Personal memories are left out for now.'

/** The most of the budget that one part takes before the next has its turn. What is left over competes as facts. */
const SHARE = { plans: 0.15, journal: 0.25, threads: 0.1, user: 0.2 }
/** A plan this near bears on the user's week. */
const PLAN_HORIZON_DAYS = 14
/** More plans or threads than their shares have room for. */
const OPEN_MATTERS_CONSIDERED = 12
/** More than are added between two messages, short of an import, and few enough to look at on every turn. */
const LATEST_ADDITIONS = 30
/** No line costs less, which bounds how many a budget can hold. */
const SHORTEST_LINE_TOKENS = 12

export const maxLinesIn = (tokens: number): number => Math.ceil(tokens / SHORTEST_LINE_TOKENS)

/** One reading of the store, for one listener. */
export interface View {
  readonly store: MemoryStore
  readonly audience: Audience
  readonly clock: Clock
}

export interface BriefingRequest {
  readonly tokens: number
  /** The search hits for the first message. */
  readonly matches: readonly Hit[]
}

/** Gathers lines in order, each key once, until the budget is spent. */
class Lines {
  readonly #cues = new Map<string, Cue>()
  readonly #budget: number
  #spent = 0

  constructor(budget: number) {
    this.#budget = budget
  }

  get cues(): Cue[] {
    return [...this.#cues.values()].map((cue) => ({ ...cue, priority: PRIORITY.briefing, briefing: true }))
  }

  /** They use up the budget, but are never left out for it. */
  addAll(cues: Iterable<Cue>): void {
    this.#addUpTo(Number.POSITIVE_INFINITY, cues)
  }

  addWhatFits(cues: Iterable<Cue>, share = 1): void {
    this.#addUpTo(Math.min(this.#budget, this.#spent + share * this.#budget), cues)
  }

  #addUpTo(limit: number, cues: Iterable<Cue>): void {
    for (const cue of cues) {
      if (limit - this.#spent < SHORTEST_LINE_TOKENS) return
      const cost = tokensOf(cue)
      if (this.#cues.has(cue.key) || this.#spent + cost > limit) continue
      this.#cues.set(cue.key, cue)
      this.#spent += cost
    }
  }
}

/** Lazy, since masking a text takes longer than all the rest, and most candidates find no room. */
function* linesFor(memories: readonly Memory[], { clock }: View): Iterable<Cue> {
  for (const memory of memories) yield briefingCueOf(memory, clock, PRIORITY.briefing)
}

function rulesIn({ store, audience }: View): Memory[] {
  const applies = (memory: Memory) => isRule(memory) && audience.mayTell(memory)
  return store.newest(['rule'], Number.POSITIVE_INFINITY, applies).reverse()
}

function pinsIn({ store, audience }: View): Memory[] {
  return store
    .prominent()
    .filter((memory) => memory.pinned && store.isCurrent(memory) && audience.mayTell(memory))
}

export const remindersIn = ({ store, audience, clock }: View): Memory[] =>
  dueReminders(store, clock).filter(audience.mayTell)

/** What is in view on every turn, whatever the budget. The service sends only the lines that the history lacks. */
export const alwaysInView = (view: View): Cue[] => [
  ...linesFor([...rulesIn(view), ...remindersIn(view), ...pinsIn(view)], view),
]

/** Whether she may have a memory in mind without a reason. A confidence or a resolved matter waits for one. */
export const mayVolunteer = (memory: Memory, { audience }: View): boolean =>
  memory.kind !== 'portrait' && !memory.closedAt && audience.mayTell(memory) && !isConfidence(memory)

/** The end of the file, newest first: the facts about the work, and apart from them those that the gate may hold back. */
export function latestAdditions(store: MemoryStore): Memory[][] {
  return [...Map.groupBy(store.all.slice(-LATEST_ADDITIONS).reverse(), isPersonal).values()]
}

function upcomingPlans(view: View): Memory[] {
  const isNear = ({ due }: Memory) => {
    const days = due === undefined ? -1 : daysUntil(due, view.clock)
    return days >= 0 && days <= PLAN_HORIZON_DAYS
  }
  return view.store
    .newest(['plan'], OPEN_MATTERS_CONSIDERED, (plan) => isNear(plan) && mayVolunteer(plan, view))
    .sort((a, b) => (a.due ?? '').localeCompare(b.due ?? ''))
}

function headingOf({ audience, clock }: View): Cue {
  const text =
    `Memories from earlier sessions follow, if you have any, as of ${formatDue(localDate(clock.now, clock.timeZone))}. ` +
    `Use what bears on a request, and do not recite it.${audience.allowsPersonal ? '' : PERSONAL_LEFT_OUT}`
  return { key: HEADING_KEY, text, priority: PRIORITY.briefing }
}

/** How her memory works, which she would otherwise guess at. */
export function guideCue(recallTool: string, learnsByItself: boolean): Cue {
  const learning = learnsByItself
    ? 'Facts and the journal are learned from conversation by themselves'
    : 'Nothing is being learned by itself'
  const text =
    'You remember rules, reminders, facts about the user and each project, and a dated journal of work. ' +
    `${learning}; save a rule or a reminder at once. Notes show only a part: search with ${recallTool} ` +
    'before you say that you do not know.'
  return { key: 'memory', text, priority: PRIORITY.briefing }
}

/** What a history still lacks: the whole briefing, or the part that the closed gate held back. */
export function missingPart(held: Readonly<Record<string, string>>, audience: Audience) {
  const heading = held[HEADING_KEY]
  if (heading === undefined) return 'all'
  return audience.allowsPersonal && heading.endsWith(PERSONAL_LEFT_OUT) ? 'personal' : undefined
}

export const isPersonalPart = (cue: Cue): boolean => cue.key === HEADING_KEY || cue.personal === true

export function briefing(
  view: View,
  { tokens, matches, guide, journal }: BriefingRequest & { guide: Cue; journal: readonly Cue[] },
): Cue[] {
  const { store, audience, clock } = view
  const accepts = (memory: Memory) => mayVolunteer(memory, view)
  const ranking = { matches, now: clock.now, limit: maxLinesIn(tokens) }
  const threads = store.newest(
    ['thread'],
    OPEN_MATTERS_CONSIDERED,
    (one) => isLive(one, clock.now) && accepts(one),
  )
  const portrait = [portraitIn(store) ?? []].flat().filter(audience.mayTell)
  const aboutUser = mostUseful(store, ranking, (memory) => memory.kind === 'user' && accepts(memory))
  // These two mark how far the model has been told: whatever the file gains after them is news.
  const newest = latestAdditions(store).flatMap(
    (additions) => additions.find((one) => store.isCurrent(one) && accepts(one)) ?? [],
  )

  const lines = new Lines(tokens)
  lines.addAll([guide, headingOf(view)])
  lines.addAll(linesFor([...rulesIn(view), ...remindersIn(view)], view))
  lines.addWhatFits(linesFor(upcomingPlans(view), view), SHARE.plans)
  lines.addWhatFits(journal.toReversed(), SHARE.journal)
  lines.addWhatFits(linesFor(threads, view), SHARE.threads)
  lines.addAll(linesFor(pinsIn(view), view))
  lines.addWhatFits(linesFor(portrait, view))
  lines.addWhatFits(linesFor(aboutUser, view), SHARE.user)
  lines.addWhatFits(linesFor([...newest, ...mostUseful(store, ranking, accepts)], view))
  return lines.cues
}

/** The rules, and the facts of the workspace that are likeliest to bear on a subagent's task. */
export function subagentBriefing(view: View, { tokens, matches }: BriefingRequest): Cue[] {
  const isAboutWork = (memory: Memory) =>
    (memory.kind === 'project' || memory.kind === 'thread') && mayVolunteer(memory, view)
  const ranking = { matches, now: view.clock.now, limit: maxLinesIn(tokens) }
  const lines = new Lines(tokens)
  lines.addAll(linesFor([...rulesIn(view), ...pinsIn(view)], view))
  if (tokens > 0) lines.addWhatFits(linesFor(mostUseful(view.store, ranking, isAboutWork), view))
  return lines.cues
}

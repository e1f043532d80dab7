// Looks at each finished turn: counts how the loaded skills fared, and queues a study when a trigger fires.
import type { Conversation, SettledTurn } from 'dsh-persona-core-state'
import { refusalMessages } from '../languages/refusal-messages.ts'
import type { Runtime } from '../runtime.ts'
import { type Trigger, withOutcome } from '../store/history.ts'
import { openRecentWork, type Work } from '../store/recent-work.ts'
import { isRevisable, type Skill } from '../store/skill.ts'
import { commandsInMarkdown } from './shell.ts'
import { type Step, stepsOf } from './steps.ts'
import { STUDY_JOB, type StudyData } from './study-job.ts'
import { fingerprintsOf, outcomeOf, recurrencesOf, showsCorrection, showsRecovery } from './triggers.ts'

/** A piece of work often spans a first try, the user's hint and the try that worked. */
const TURNS_ON_REQUEST = 3

interface Finding {
  readonly trigger: Trigger
  /** The turns that the model needs besides this one. */
  readonly earlier: readonly Work[]
}

async function queueStudy(
  { state }: Runtime,
  session: Conversation,
  trigger: Trigger,
  turns: readonly Work[],
) {
  const last = turns.at(-1)
  const data: StudyData = { trigger, subfolder: last?.subfolder }
  // The key makes a second request for the same work, such as a double click, add nothing.
  const key = `${trigger}:${last?.session}:${last?.turn}`
  await state.enqueueTurns(STUDY_JOB, { session, route: last?.route, turns }, { data, key })
}

/** The session's latest turns with tools, oldest first. Private ones count only if the latest work was private. */
function latestWork({ library }: Runtime, { id, workspace }: Conversation): Work[] {
  const { work } = openRecentWork(library, workspace).read()
  const latest = work.filter(({ session }) => session === id).slice(-TURNS_ON_REQUEST)
  return latest.filter(({ hold }) => !hold || latest.at(-1)?.hold)
}

export async function studyLatestWork(runtime: Runtime, session: Conversation): Promise<void> {
  await runtime.sessions.of(session.id).observed
  const turns = latestWork(runtime, session)
  if (turns.length === 0) throw new Error(refusalMessages().noWork)
  await queueStudy(runtime, session, 'request', turns)
}

/** Records whether the work succeeded for each skill that it loaded, and gives those for which it failed. */
async function recordOutcomes({ library }: Runtime, used: readonly Skill[], steps: readonly Step[]) {
  const failed: Skill[] = []
  for (const skill of used) {
    const outcome = outcomeOf(commandsInMarkdown(skill.file?.instructions ?? ''), steps)
    await library.changeIfPresent(skill, (history) => withOutcome(history, outcome))
    if (outcome === 'failed') failed.push(skill)
  }
  return failed
}

/** A correction or a recovery, within this turn or since the turn before it. */
function findChangeOfMethod(
  { messages }: SettledTurn,
  steps: readonly Step[],
  previous: { readonly work: Work; readonly steps: readonly Step[] } | undefined,
): Finding | undefined {
  const earlier = previous ? [previous.work] : []
  const before = previous?.steps ?? []
  // A message that arrived during the work objects to this turn's own first steps.
  const isCorrection = messages.some(({ message: { prose, steering } }) =>
    showsCorrection(prose, steering ? steps.slice(0, 1) : before, steps),
  )
  if (isCorrection) return { trigger: 'correction', earlier }
  if (showsRecovery([], steps)) return { trigger: 'recovery', earlier: [] }
  return showsRecovery(before, steps) ? { trigger: 'recovery', earlier } : undefined
}

/** An unasked study reads what the user typed, so the policy is asked as for something personal. */
function mayStudyUnasked({ state, config, host }: Runtime, turn: SettledTurn): boolean {
  const what = { workspace: turn.session.workspace, personal: true }
  const allowed = turn.messages.every((from) => state.policy.allows({ use: 'learn', what, from }))
  return allowed && config.learn && host.hasSkillService()
}

export function observeTurn(runtime: Runtime, turn: SettledTurn): Promise<void> {
  const observing = observe(runtime, turn)
  // The service reports a failure, and those who only wait need not hear of it.
  runtime.sessions.of(turn.session.id).observed = observing.catch(() => {})
  return observing
}

async function observe(runtime: Runtime, turn: SettledTurn): Promise<void> {
  const { session, completed, usedTools, route, timeZone } = turn
  const sessionState = runtime.sessions.of(session.id)
  const { previous, learningRequested, observed } = sessionState
  const used = [...sessionState.loadedThisTurn].flatMap((name) => sessionState.loaded.get(name) ?? [])
  sessionState.loadedThisTurn.clear()
  sessionState.learningRequested = false
  if (!usedTools && !learningRequested) return observed

  const steps = stepsOf(turn.toolCalls)
  const mayStudy = mayStudyUnasked(runtime, turn)
  const work: Work = {
    session: session.id,
    turn: turn.turn,
    at: turn.now,
    timeZone,
    hold: turn.messages.some(({ appraisal }) => appraisal.hold),
    route,
    subfolder: runtime.host.subfolderOf(session.id),
    fingerprints: mayStudy ? fingerprintsOf(steps) : [],
    studied: used.length > 0,
  }
  sessionState.previous = mayStudy ? { work, steps } : undefined
  // Quick turns are recorded in their order, so that each finds the one before it.
  await observed
  const recentWork = openRecentWork(runtime.library, session.workspace)
  const failed = completed ? await recordOutcomes(runtime, used, steps) : []

  function find(): Finding | undefined {
    if (learningRequested) return { trigger: 'request', earlier: latestWork(runtime, session) }
    if (!mayStudy || !completed) return undefined
    if (failed.some(isRevisable)) return { trigger: 'failed-use', earlier: [] }
    const change = findChangeOfMethod(turn, steps, previous)
    if (change || used.length > 0) return change
    const earlier = recurrencesOf(work.fingerprints, recentWork.read().work)
    return earlier.length > 0 ? { trigger: 'recurrence', earlier } : undefined
  }

  const finding = find()
  if (finding) await queueStudy(runtime, session, finding.trigger, [...finding.earlier, work])
  if (usedTools) await recentWork.add([{ ...work, studied: work.studied || finding !== undefined }])
}

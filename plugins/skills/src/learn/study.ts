// One study: shows the model the work and the catalog, checks its draft, and files that as a proposal.
import { maskSecrets } from '@persona-core/secrets'
import type { Caller, CallRecord, Job, PastTurn, Question } from 'dsh-persona-core-state'
import * as v from 'valibot'
import { acceptIfAutomatic, isFull } from '../manage/operations.ts'
import type { Runtime } from '../runtime.ts'
import { currentVersion, type Evidence, proposalOf, Trigger, withProposal } from '../store/history.ts'
import { type LastStudy, openRecentWork } from '../store/recent-work.ts'
import { isRevisable, type Scope, type Skill, stateOf } from '../store/skill.ts'
import { renderSkillFile } from '../store/skill-file.ts'
import { catalogFor, textsOf } from './catalog.ts'
import { type Draft, groundsOf, renderInstructions, unprovenCommands } from './draft.ts'
import { type Answer, skillQuestion } from './question.ts'

export const STUDY_JOB = 'skills.study'

const StudyData = v.object({ trigger: Trigger, subfolder: v.optional(v.string()) })
export type StudyData = v.InferOutput<typeof StudyData>

/** A user who answers no proposals should not find a pile of them. */
const MOST_WAITING = 10

interface Subject extends StudyData {
  /** Where a new skill goes. */
  readonly workspace: Scope
  readonly turns: readonly PastTurn[]
  /** The skills of which a new version may be proposed. */
  readonly revisable: readonly Skill[]
  ask(question: Question<Answer>): Promise<Answer>
  evidence(): Evidence
}

type Conclusion = Omit<LastStudy, 'at'>

/** Asks for a draft that passes the checks. A faulty one is sent back once, with the reason. */
async function askForDraft(runtime: Runtime, subject: Subject): Promise<Answer | { readonly fault: string }> {
  const { workspace, turns, revisable } = subject
  const calls = turns.flatMap(({ toolCalls }) => toolCalls)
  const dshSkills = await runtime.host.otherSkills(workspace, turns.at(-1)?.session)
  const skills = runtime.library.visibleFrom(workspace)
  const catalogIsFull = isFull(runtime, workspace)

  async function attempt(refused?: { answer: Answer; because: string }) {
    const catalog = catalogFor({ skills, revisable, dshSkills, calls, wanted: refused?.answer.skill })
    const answer = await subject.ask(skillQuestion({ ...subject, ...catalog, catalogIsFull, refused }))
    const draft = answer.skill
    if (!draft) return { answer }
    if (catalog.otherSkills.some(({ name }) => name === draft.name))
      return { answer, because: `The skill "${draft.name}" is someone else's, and cannot be changed.` }
    const touched = catalog.yourSkills.filter(({ name }) => [draft.name, ...draft.replaces].includes(name))
    const unread = touched.find(({ text }) => text === undefined)
    if (unread)
      return { answer, because: `The skill "${unread.name}" was rewritten without reading its text.` }
    const unproven = unprovenCommands(draft, groundsOf(calls, revisable.flatMap(textsOf)))
    if (unproven.length > 0)
      return { answer, because: `These were not seen to succeed: ${unproven.join(' ; ')}` }
    return { answer }
  }

  const first = await attempt()
  const last = first.because ? await attempt({ answer: first.answer, because: first.because }) : first
  return last.because ? { fault: last.because } : last.answer
}

async function propose(
  runtime: Runtime,
  subject: Subject,
  draft: Draft,
  reason: string,
): Promise<Conclusion> {
  const { state, library } = runtime
  const { revisable, workspace, trigger } = subject
  const { name, description } = draft
  const existing = revisable.find((skill) => skill.name === name)
  const id = existing ?? { workspace, name }
  const frontMatter = { ...existing?.file?.frontMatter, name, description }
  const text = maskSecrets(renderSkillFile({ frontMatter, instructions: renderInstructions(draft) }))
  const replaces = revisable
    .filter(
      (skill) =>
        skill !== existing && skill.workspace === id.workspace && draft.replaces.includes(skill.name),
    )
    .map((skill) => skill.name)

  const isAsked = trigger === 'request' || trigger === 'merge'
  const waiting = library.inScope(workspace).filter((skill) => stateOf(skill) === 'proposed')
  if (!isAsked && !existing && waiting.length >= MOST_WAITING)
    return { outcome: 'refused', reason: `${MOST_WAITING} new skills already wait for an answer.` }
  if (!isAsked && existing && stateOf(existing) === 'dormant')
    return { outcome: 'nothing', reason: `"${name}" was rejected before.` }
  const known = existing ? [currentVersion(existing.history), proposalOf(existing.history)] : []
  const turnedDown =
    existing?.history.versions.filter(({ status }) => status === 'rejected' && !isAsked) ?? []
  if (replaces.length === 0 && [...known, ...turnedDown].some((version) => version?.text === text))
    return { outcome: 'nothing', reason: `"${name}" has a version that says this already.` }

  // The user may have put a file of their own there while the model was answering.
  const proposed = await library.change(id, (latest) =>
    isRevisable(latest)
      ? withProposal(latest.history, {
          at: state.now(),
          text,
          reason,
          replaces,
          evidence: subject.evidence(),
        })
      : latest.history,
  )
  await acceptIfAutomatic(runtime, proposed)
  return { outcome: 'proposed', reason }
}

async function study(runtime: Runtime, subject: Subject): Promise<Conclusion> {
  const answer = await askForDraft(runtime, subject)
  if ('fault' in answer) return { outcome: 'refused', reason: answer.fault }
  if (!answer.skill) return { outcome: 'nothing', reason: answer.reason }
  return propose(runtime, subject, answer.skill, answer.reason)
}

function describeCalls(calls: readonly CallRecord[]): Evidence['modelCalls'] {
  return calls.map(({ at, route, usage }) => ({
    at,
    model: `${route.provider}/${route.model}`,
    tokens: usage.input + usage.output,
  }))
}

export async function runStudyJob(runtime: Runtime, job: Job): Promise<void> {
  const { state, library } = runtime
  const { workspace } = job
  const skills = library.visibleFrom(workspace)
  if (skills.some(({ history }) => history.versions.some(({ evidence }) => evidence?.job === job.id))) return

  const turns = await job.turns()
  const mayKeepIn = (scope: Scope) =>
    turns.every((from) =>
      state.policy.allows({ use: 'learn', what: { workspace: scope ?? undefined }, from, asked: true }),
    )
  const [first] = turns
  if (!first || !mayKeepIn(workspace)) return

  const data = v.parse(StudyData, first.data)
  const conclusion = await study(runtime, {
    ...data,
    workspace,
    turns,
    revisable: skills.filter((skill) => isRevisable(skill) && mayKeepIn(skill.workspace)),
    ask: (question) => job.ask(question),
    evidence: () => ({
      trigger: data.trigger,
      workspace,
      job: job.id,
      turns: turns.map(({ session, turn }) => ({ session, turn })),
      modelCalls: describeCalls(job.calls),
    }),
  })
  await openRecentWork(library, workspace).noteStudy({ ...conclusion, at: state.now() })
}

/** Proposes a version of `into` that absorbs `absorbed`. It has no new work to go on, only the two texts. */
export async function mergeSkills(runtime: Runtime, into: Skill, absorbed: Skill, { session }: Caller) {
  const { state, library } = runtime
  const { workspace } = into
  const revisable = [into, absorbed]
  if (into.name === absorbed.name || workspace !== absorbed.workspace)
    throw new Error('Name two different skills of the same scope.')
  if (!revisable.every(({ file, history }) => file && history.learned))
    throw new Error('She merges only skills that she wrote and that you have accepted.')
  const isHere = session !== undefined && session.workspace === workspace
  if (!isHere && !state.policy.allows({ use: 'send', what: { workspace: workspace ?? undefined } }))
    throw new Error('Merge the skills of a confidential workspace from a session in it.')

  const route = workspace ? openRecentWork(library, workspace).read().work.at(-1)?.route : undefined
  const { outcome, reason } = await study(runtime, {
    trigger: 'merge',
    workspace,
    turns: [],
    revisable,
    async ask(question) {
      const answer = await state.ask(question, { session, route })
      return {
        ...answer,
        skill: answer.skill && { ...answer.skill, name: into.name, replaces: [absorbed.name] },
      }
    },
    evidence: () => ({ trigger: 'merge', turns: [], modelCalls: [] }),
  })
  if (outcome !== 'proposed') throw new Error(`Nothing was merged. ${reason}`)
}

// One study: shows the model the work and the catalog, checks its draft, and files that as a proposal.
import { maskSecrets } from '@persona-core/secrets'
import type { PastTurn, Question } from 'dsh-persona-core-state'
import { acceptIfAutomatic, isFull } from '../manage/operations.ts'
import type { Runtime } from '../runtime.ts'
import { type Evidence, type Trigger, withProposal } from '../store/history.ts'
import type { LastStudy } from '../store/recent-work.ts'
import { isRevisable, type Scope, type Skill, stateOf } from '../store/skill.ts'
import { renderSkillFile } from '../store/skill-file.ts'
import { type Catalog, catalogFor, textsOf } from './catalog.ts'
import { type Draft, type Grounds, groundsOf, renderInstructions, unprovenCommands } from './draft.ts'
import { type Answer, type Refusal, skillQuestion } from './question.ts'

/** A user who answers no proposals should not find a pile of them. */
const MOST_WAITING = 10

interface Subject {
  readonly trigger: Trigger
  /** Where a new skill goes. */
  readonly workspace: Scope
  readonly subfolder?: string
  readonly turns: readonly PastTurn[]
  /** The skills of which a new version may be proposed. */
  readonly revisable: readonly Skill[]
  ask(question: Question<Answer>): Promise<Answer>
  /** It is read after the model has answered, so that it holds the calls. */
  evidence(): Evidence
}

type Conclusion = Omit<LastStudy, 'at'>

/** Why a draft cannot be proposed, in words for the model and for the user. */
function faultOf(draft: Draft, { yourSkills, otherSkills }: Catalog, grounds: Grounds): string | undefined {
  if (otherSkills.some(({ name }) => name === draft.name))
    return `The skill "${draft.name}" is someone else's, and cannot be changed.`
  const touched = [draft.name, ...draft.replaces]
  const unread = yourSkills.find(({ name, text }) => touched.includes(name) && text === undefined)
  if (unread) return `The skill "${unread.name}" was rewritten without reading its text.`
  const unproven = unprovenCommands(draft, grounds)
  return unproven.length > 0 ? `These were not seen to succeed: ${unproven.join(' ; ')}` : undefined
}

/** A faulty draft is sent back once, with the fault. */
async function askForDraft(runtime: Runtime, subject: Subject): Promise<{ answer: Answer; fault?: string }> {
  const { workspace, turns, revisable } = subject
  const calls = turns.flatMap(({ toolCalls }) => toolCalls)
  const grounds = groundsOf(calls, revisable.flatMap(textsOf))
  const dshSkills = await runtime.host.otherSkills(workspace, turns.at(-1)?.session)
  const skills = runtime.library.visibleFrom(workspace)
  const catalogIsFull = isFull(runtime, workspace)

  async function attempt(refused?: Refusal) {
    const catalog = catalogFor({ skills, revisable, dshSkills, calls, wanted: refused?.answer.skill })
    const answer = await subject.ask(skillQuestion({ ...subject, catalog, catalogIsFull, refused }))
    return { answer, fault: answer.skill ? faultOf(answer.skill, catalog, grounds) : undefined }
  }

  const { answer, fault } = await attempt()
  return fault ? attempt({ answer, because: fault }) : { answer }
}

/** Why a sound draft that nobody asked for is still not worth the user's attention. */
function reasonToSpare({ library }: Runtime, scope: Scope, existing: Skill | undefined, text: string) {
  if (!existing) {
    const waiting = library.inScope(scope).filter((skill) => stateOf(skill) === 'proposed')
    return waiting.length >= MOST_WAITING
      ? `${MOST_WAITING} new skills already wait for an answer.`
      : undefined
  }
  const isRejectedText = existing.history.versions.some(
    (one) => one.status === 'rejected' && one.text === text,
  )
  return isRejectedText || stateOf(existing) === 'dormant'
    ? `"${existing.name}" was rejected before.`
    : undefined
}

async function propose(
  runtime: Runtime,
  subject: Subject,
  draft: Draft,
  reason: string,
): Promise<Conclusion> {
  const { revisable, workspace, trigger } = subject
  const { name, description } = draft
  const existing = revisable.find((skill) => skill.name === name)
  const id = existing ?? { workspace, name }
  const frontMatter = { ...existing?.file?.frontMatter, name, description }
  const text = maskSecrets(renderSkillFile({ frontMatter, instructions: renderInstructions(draft) }))
  const siblings = revisable.filter((skill) => skill !== existing && skill.workspace === id.workspace)
  const replaces = draft.replaces.filter((other) => siblings.some((skill) => skill.name === other))

  if (existing && replaces.length === 0 && textsOf(existing).includes(text))
    return { outcome: 'nothing', reason: `"${name}" has a version that says this already.` }
  const isAsked = trigger === 'request' || trigger === 'merge'
  const spared = isAsked ? undefined : reasonToSpare(runtime, workspace, existing, text)
  if (spared) return { outcome: 'nothing', reason: spared }

  const proposal = { at: runtime.state.now(), text, reason, replaces, evidence: subject.evidence() }
  // The user may have put a file of their own there while the model was answering.
  const proposed = await runtime.library.change(id, (latest) =>
    isRevisable(latest) ? withProposal(latest.history, proposal) : latest.history,
  )
  await acceptIfAutomatic(runtime, proposed)
  return { outcome: 'proposed', reason }
}

export async function study(runtime: Runtime, subject: Subject): Promise<Conclusion> {
  const { answer, fault } = await askForDraft(runtime, subject)
  if (fault) return { outcome: 'refused', reason: fault }
  if (!answer.skill) return { outcome: 'nothing', reason: answer.reason }
  return propose(runtime, subject, answer.skill, answer.reason)
}

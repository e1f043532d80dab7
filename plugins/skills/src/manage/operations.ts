// What the user can do to a skill. Commands, the page and the tool all come here.
import { existsSync, readFileSync } from 'node:fs'
import { cp } from 'node:fs/promises'
import { basename, join } from 'node:path'
import type { Runtime } from '../runtime.ts'
import {
  currentVersion,
  previousVersion,
  proposalOf,
  type Version,
  versionOf,
  withProposalAccepted,
  withProposalRejected,
  withRollback,
  withUserText,
} from '../store/history.ts'
import { isActive, isRevisable, lastWantedAt, type Scope, type Skill, type SkillId } from '../store/skill.ts'
import { MAX_SKILL_BYTES, parseSkillFile } from '../store/skill-file.ts'
import { HISTORY_FILE, SKILL_FILE } from '../store/skill-folder.ts'

/** How many skills a message about a full catalog suggests retiring. */
const SUGGESTED = 3

export function isFull({ library, config }: Runtime, scope: Scope, leaving: readonly string[] = []): boolean {
  const staying = library.inScope(scope).filter((skill) => isActive(skill) && !leaving.includes(skill.name))
  return staying.length >= config.maxSkills
}

function requireRoom(runtime: Runtime, { workspace, name }: SkillId, leaving: readonly string[] = []): void {
  const active = runtime.library.inScope(workspace).filter(isActive)
  if (active.some((skill) => skill.name === name) || !isFull(runtime, workspace, leaving)) return
  const stalest = active.sort((a, b) => lastWantedAt(a) - lastWantedAt(b)).slice(0, SUGGESTED)
  throw new Error(
    `The catalog is full, with ${active.length} skills. Merge two or disable one first. Longest unused: ${stalest.map((skill) => skill.name).join(', ')}.`,
  )
}

/** `seen` is the number of the version that the user was looking at, if that is known. */
function requireProposal({ name, history }: Skill, seen: number | undefined): Version {
  const proposal = proposalOf(history)
  if (!proposal) throw new Error(`No version of ${name} is waiting for approval.`)
  if (seen !== undefined && seen !== proposal.number)
    throw new Error(`The version of ${name} that waits is number ${proposal.number}. Look at it first.`)
  return proposal
}

export async function accept(runtime: Runtime, id: SkillId, seen?: number): Promise<Skill> {
  const { library, state } = runtime
  const accepted = await library.change(id, (skill) => {
    const { replaces } = requireProposal(skill, seen)
    if (!isRevisable(skill))
      throw new Error(
        skill.problem ?? `You have written a ${id.name} of your own, and she does not change it.`,
      )
    requireRoom(runtime, id, replaces)
    return withProposalAccepted(skill.history, state.now())
  })
  for (const name of currentVersion(accepted.history)?.replaces ?? [])
    await library.changeIfPresent({ workspace: id.workspace, name }, (history) => ({
      ...history,
      disabled: true,
    }))
  return accepted
}

/** Even `autoAccept` leaves to the user what reaches beyond the workspace, or would undo a choice of theirs. */
export async function acceptIfAutomatic(runtime: Runtime, skill: Skill): Promise<void> {
  const { workspace, name, history } = skill
  const proposal = proposalOf(history)
  const current = currentVersion(history)
  const isUsersChoice = history.disabled || current?.author === 'user' || current?.restores !== undefined
  if (!runtime.config.autoAccept || !proposal || workspace === null || isUsersChoice) return
  if (!isFull(runtime, workspace, [name, ...(proposal.replaces ?? [])]))
    await accept(runtime, skill, proposal.number)
}

export function reject({ library }: Runtime, id: SkillId, seen?: number): Promise<Skill> {
  return library.change(id, (skill) => {
    requireProposal(skill, seen)
    return withProposalRejected(skill.history)
  })
}

export function setEnabled(runtime: Runtime, id: SkillId, enabled: boolean): Promise<Skill> {
  return runtime.library.change(id, ({ file, problem, history }) => {
    if (!file) throw new Error(problem ?? `${id.name} has no accepted version.`)
    if (!enabled) return { ...history, disabled: true }
    requireRoom(runtime, id)
    return { ...history, disabled: false, chosenAt: runtime.state.now() }
  })
}

export function rollBack(runtime: Runtime, id: SkillId, number?: number): Promise<Skill> {
  return runtime.library.change(id, ({ history }) => {
    const version = number === undefined ? previousVersion(history) : versionOf(history, number)
    if (!version) throw new Error(`${id.name} has no ${number ? `version ${number}` : 'earlier version'}.`)
    if (version.status === 'proposed')
      throw new Error(`Version ${number} waits for approval: accept it instead.`)
    if (version.text === currentVersion(history)?.text) return history
    parseSkillFile(version.text, id.name)
    if (!history.disabled) requireRoom(runtime, id)
    return withRollback(history, version, runtime.state.now())
  })
}

/** `original` is the text that the editor opened with, so that a change made meanwhile is not overwritten. */
export function edit(
  { library, state }: Runtime,
  id: SkillId,
  text: string,
  original: string,
): Promise<Skill> {
  return library.change(id, ({ history }) => {
    if (currentVersion(history)?.text !== original)
      throw new Error(`${id.name} has changed since you opened it. Copy your text, and open it again.`)
    if (Buffer.byteLength(text) > MAX_SKILL_BYTES)
      throw new Error(`A skill may be at most ${MAX_SKILL_BYTES / 1024} KB.`)
    parseSkillFile(text, id.name)
    return withUserText(history, text, state.now())
  })
}

export async function changeScope(runtime: Runtime, skill: Skill, to: Scope): Promise<Skill> {
  const { library, state } = runtime
  const { name, workspace } = skill
  if (workspace === to) return skill
  if (!state.policy.allows({ use: 'send', what: { workspace: workspace ?? undefined } }))
    throw new Error(`${name} belongs to a confidential workspace, and stays there.`)
  if (library.inScope(to).some((other) => other.name === name))
    throw new Error(`There is already a skill called ${name} for ${to ?? 'everywhere'}.`)
  if (isActive(skill)) requireRoom(runtime, { workspace: to, name })
  return library.move(skill, to)
}

/** Copies a skill, without its history, to where dsh and other agents look in a repository. Gives the file's path. */
export async function exportSkill(skill: Skill, checkout: string, overwrite: boolean): Promise<string> {
  const { name, folder, file, problem, history } = skill
  if (!file) throw new Error(problem ?? `Accept ${name} before you export it.`)
  if (!existsSync(checkout)) throw new Error(`The folder ${checkout} is gone.`)
  const target = join(checkout, '.agents', 'skills', name)
  const path = join(target, SKILL_FILE)
  if (!overwrite && existsSync(path) && readFileSync(path, 'utf8') !== currentVersion(history)?.text)
    throw new Error(`${path} exists and differs. To replace it, run /persona skills export ${name} --force.`)
  const isShared = (source: string) =>
    source !== join(folder, HISTORY_FILE) && !basename(source).startsWith('.')
  await cp(folder, target, { recursive: true, dereference: true, filter: isShared })
  return path
}

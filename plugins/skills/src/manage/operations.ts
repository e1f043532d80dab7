// What the user can do to a skill. Commands, the page and the tool all come here.
import { existsSync, readFileSync } from 'node:fs'
import { cp } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { commandMessages } from '../languages/command-messages.ts'
import { refusalMessages } from '../languages/refusal-messages.ts'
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
  throw new Error(refusalMessages().full(active.length, stalest.map((skill) => skill.name).join(', ')))
}

/** `seen` is the number of the version that the user was looking at, if that is known. */
function requireProposal({ name, history }: Skill, seen: number | undefined): Version {
  const proposal = proposalOf(history)
  if (!proposal) throw new Error(refusalMessages().notWaiting(name))
  if (seen !== undefined && seen !== proposal.number)
    throw new Error(refusalMessages().otherVersionWaits(name, proposal.number))
  return proposal
}

export async function accept(runtime: Runtime, id: SkillId, seen?: number): Promise<Skill> {
  const { library, state } = runtime
  const accepted = await library.change(id, (skill) => {
    const { replaces } = requireProposal(skill, seen)
    if (!isRevisable(skill)) throw new Error(skill.problem ?? refusalMessages().yours(id.name))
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
    if (!file) throw new Error(problem ?? refusalMessages().notAccepted(id.name))
    if (!enabled) return { ...history, disabled: true }
    requireRoom(runtime, id)
    return { ...history, disabled: false, chosenAt: runtime.state.now() }
  })
}

export function rollBack(runtime: Runtime, id: SkillId, number?: number): Promise<Skill> {
  return runtime.library.change(id, ({ history }) => {
    const version = number === undefined ? previousVersion(history) : versionOf(history, number)
    if (!version)
      throw new Error(
        number ? refusalMessages().noVersion(id.name, number) : refusalMessages().noEarlierVersion(id.name),
      )
    if (version.status === 'proposed') throw new Error(refusalMessages().stillWaiting(version.number))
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
      throw new Error(refusalMessages().changedMeanwhile(id.name))
    if (Buffer.byteLength(text) > MAX_SKILL_BYTES)
      throw new Error(refusalMessages().tooLarge(MAX_SKILL_BYTES / 1024))
    parseSkillFile(text, id.name)
    return withUserText(history, text, state.now())
  })
}

export async function changeScope(runtime: Runtime, skill: Skill, to: Scope): Promise<Skill> {
  const { library, state } = runtime
  const { name, workspace } = skill
  if (workspace === to) return skill
  if (!state.policy.allows({ use: 'send', what: { workspace: workspace ?? undefined } }))
    throw new Error(refusalMessages().confidential(name))
  if (library.inScope(to).some((other) => other.name === name))
    throw new Error(refusalMessages().nameTaken(name, to ?? commandMessages().everywhere))
  if (isActive(skill)) requireRoom(runtime, { workspace: to, name })
  return library.move(skill, to)
}

/** Copies a skill, without its history, to where dsh and other agents look in a repository. Gives the file's path. */
export async function exportSkill(skill: Skill, checkout: string, overwrite: boolean): Promise<string> {
  const { name, folder, file, problem, history } = skill
  if (!file) throw new Error(problem ?? refusalMessages().acceptFirst(name))
  if (!existsSync(checkout)) throw new Error(refusalMessages().folderGone(checkout))
  const target = join(checkout, '.agents', 'skills', name)
  const path = join(target, SKILL_FILE)
  if (!overwrite && existsSync(path) && readFileSync(path, 'utf8') !== currentVersion(history)?.text)
    throw new Error(refusalMessages().exportDiffers(path, name))
  const isShared = (source: string) =>
    source !== join(folder, HISTORY_FILE) && !basename(source).startsWith('.')
  await cp(folder, target, { recursive: true, dereference: true, filter: isShared })
  return path
}

// Where the skills of each workspace, and those for everywhere, are kept. Every write goes through here.
import { createHash } from 'node:crypto'
import { existsSync, readdirSync, statSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { basename, dirname, join, relative } from 'node:path'
import { type Document, type DocumentFormat, renameWithRetry, withLock } from '@persona-core/store'
import type { Language } from '@persona-core/text'
import { currentLanguage } from '@persona-core/text/messages'
import type { PersonaState } from 'dsh-persona-core-state'
import * as v from 'valibot'
import { DELETED_FILE, DELETED_FORMAT, idsOf, withDeleted } from './deleted.ts'
import type { History } from './history.ts'
import type { Scope, Skill, SkillId } from './skill.ts'
import { readSkill, stampOfSkill, writeSkill } from './skill-folder.ts'

/** No skill's name can begin with an underscore. */
const WORKSPACES_FOLDER = '_workspaces'

/** A workspace's folder is named by a hash, so a file in it says whose it is. */
export const LABEL_FILE = 'workspace.json'
export const LABEL_FORMAT = { version: 1, schema: v.object({ path: v.string() }), initial: { path: '' } }

/** One lock covers every skill, because the cap and a change of scope concern several. */
export const LIBRARY_LOCK = 'skills/library'

/** Under the data folder. */
export function scopeFolder(scope: Scope): string {
  if (scope === null) return 'skills'
  const label = basename(scope)
    .replace(/[^\w-]+/g, '-')
    .slice(0, 40)
  const hash = createHash('sha256').update(scope).digest('hex').slice(0, 12)
  return `skills/${WORKSPACES_FOLDER}/${label}-${hash}`
}

function foldersIn(parent: string): string[] {
  if (!existsSync(parent)) return []
  const isFolder = (name: string) => statSync(join(parent, name), { throwIfNoEntry: false })?.isDirectory()
  return readdirSync(parent)
    .filter((name) => !/^[._]/.test(name) && isFolder(name))
    .sort()
}

/** A restore leaves empty folders behind, and they are no skills. */
function exists({ history, problem }: Skill): boolean {
  return history.versions.length > 0 || problem !== undefined
}

export function openLibrary(state: Pick<PersonaState, 'dataDir' | 'now' | 'appliesIn' | 'document'>) {
  const root = join(state.dataDir, 'skills')
  const cache = new Map<string, { stamp: string; skill: Skill; wordedIn: Language }>()
  const documents = new Map<string, unknown>()
  const listeners = new Set<() => void>()

  function announceCatalogChange(): void {
    cache.clear()
    for (const listener of listeners) listener()
  }

  const exclusively = <T>(work: () => Promise<T>) => withLock(join(state.dataDir, LIBRARY_LOCK), work)

  /** Each file is opened once, through the service, whose doctor then names it if it cannot be read. */
  function documentAt<T>(path: string, format: DocumentFormat<T>): Document<T> {
    const document = documents.get(path) ?? state.document(relative(state.dataDir, path), format)
    documents.set(path, document)
    return document as Document<T>
  }

  const deletions = documentAt(join(state.dataDir, DELETED_FILE), DELETED_FORMAT)
  const workspaceLabel = (folder: string) => documentAt(join(folder, LABEL_FILE), LABEL_FORMAT)

  const folderOf = (scope: Scope) => join(state.dataDir, scopeFolder(scope))

  const skillFolder = ({ workspace, name }: SkillId) => join(folderOf(workspace), name)

  async function createScope(scope: Scope): Promise<void> {
    if (scope === null) return
    const label = workspaceLabel(folderOf(scope))
    if (!label.read().path && !label.problem()) await label.update(() => ({ path: scope }))
  }

  /** Costs three stats while the files are unchanged, and then gives the same object. */
  function read(id: SkillId): Skill {
    const folder = skillFolder(id)
    const stamp = stampOfSkill(folder)
    const cached = cache.get(folder)
    // A problem is worded when it is found, so a reader in another language finds it afresh.
    const wordedIn = currentLanguage()
    if (cached?.stamp === stamp && (!cached.skill.problem || cached.wordedIn === wordedIn))
      return cached.skill
    const skill = readSkill(id, folder, state.now())
    cache.set(folder, { stamp, skill, wordedIn })
    return skill
  }

  function inScope(workspace: Scope): Skill[] {
    return foldersIn(folderOf(workspace))
      .map((name) => read({ workspace, name }))
      .filter(exists)
  }

  /** Outside a repository, what is kept for a folder also applies in its subfolders. */
  function scopesOf(workspace: Scope): Scope[] {
    if (workspace === null) return [null]
    const scopes: string[] = []
    for (let folder = workspace; !scopes.includes(folder); folder = dirname(folder)) scopes.push(folder)
    const applies = (scope: string) => existsSync(folderOf(scope)) && state.appliesIn(scope, workspace)
    return [...scopes.filter(applies), null]
  }

  function workspaces(): string[] {
    const parent = join(root, WORKSPACES_FOLDER)
    return foldersIn(parent).flatMap((name) => workspaceLabel(join(parent, name)).read().path || [])
  }

  /**
   * Saves the history that `update` makes of the latest skill, and brings SKILL.md in line with it. An edit by
   * hand is saved as a version by the same write. `update` may throw to leave everything as it is.
   */
  function change(id: SkillId, update: (skill: Skill) => History): Promise<Skill> {
    return exclusively(async () => {
      const skill = readSkill(id, skillFolder(id), state.now())
      const history = update(skill)
      if (history === skill.history) return skill
      await createScope(id.workspace)
      await writeSkill(skill, history)
      // Counting a use, which happens in the middle of a turn, changes neither of these.
      if (history.disabled !== skill.history.disabled || history.versions !== skill.history.versions)
        announceCatalogChange()
      return read(id)
    })
  }

  async function moveSkill(id: SkillId, to: Scope): Promise<Skill> {
    const target = skillFolder({ workspace: to, name: id.name })
    await createScope(to)
    // A restore may have left a folder there that holds nothing but locks.
    if (existsSync(target) && readdirSync(target).every((name) => name.startsWith('.')))
      await rm(target, { recursive: true })
    await renameWithRetry(skillFolder(id), target)
    announceCatalogChange()
    return read({ workspace: to, name: id.name })
  }

  async function removeFolder(folder: string): Promise<void> {
    await rm(folder, { recursive: true, force: true })
    announceCatalogChange()
  }

  /** The deletion is noted afterwards, so that a full disk cannot keep the user from deleting. */
  async function deleteFolder(folder: string, skills: readonly Skill[]): Promise<void> {
    const ids = skills.flatMap(idsOf)
    await removeFolder(folder)
    if (ids.length > 0) await deletions.update((deleted) => withDeleted(deleted, ids))
  }

  return {
    folderOf,
    documentAt,
    createScope,
    inScope,
    workspaces,
    /** The skills that apply in a workspace, the nearest first and those for everywhere last. */
    visibleFrom: (workspace: Scope) => scopesOf(workspace).flatMap(inScope),
    all: () => [null, ...workspaces()].flatMap(inScope),
    dropCache: announceCatalogChange,

    change,
    /** For bookkeeping, which must not bring back a skill that was deleted meanwhile. */
    changeIfPresent: (id: SkillId, update: (history: History) => History) =>
      change(id, ({ file, history }) => (file ? update(history) : history)),

    /** Calls `listener` when this process changes what may be served. Gives the way to stop. */
    onCatalogChange(listener: () => void): () => void {
      listeners.add(listener)
      return () => void listeners.delete(listener)
    },

    move: (id: SkillId, to: Scope) => exclusively(() => moveSkill(id, to)),
    remove: (id: SkillId) => exclusively(() => deleteFolder(skillFolder(id), [read(id)])),
    removeWorkspace: (workspace: string) =>
      exclusively(() => deleteFolder(folderOf(workspace), inScope(workspace))),

    /** A skill whose name is taken at the new path stays under the old one, where the page still shows it. */
    moveWorkspace: (from: string, to: string) =>
      exclusively(async () => {
        const taken = inScope(to).map(({ name }) => name)
        for (const skill of inScope(from)) if (!taken.includes(skill.name)) await moveSkill(skill, to)
        if (inScope(from).length === 0) await removeFolder(folderOf(from))
      }),
  }
}

export type Library = ReturnType<typeof openLibrary>

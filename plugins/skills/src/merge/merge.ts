// The layer's part in joining two machines: which skills are the same one, and the files that they become.
import type { Merged, MergeSide, Merging } from 'dsh-persona-core-state'
import { withoutMemory } from '../erase.ts'
import { mergeMessages } from '../languages/merge-messages.ts'
import { DELETED_FILE, DELETED_FORMAT, idOf, withDeleted } from '../store/deleted.ts'
import { currentVersion, type History, withUserText } from '../store/history.ts'
import { LABEL_FILE, LABEL_FORMAT, LIBRARY_LOCK, scopeFolder } from '../store/library.ts'
import type { SkillId } from '../store/skill.ts'
import { parseSkillFile } from '../store/skill-file.ts'
import { HISTORY_FILE, HISTORY_FORMAT, SKILL_FILE } from '../store/skill-folder.ts'
import { mergeHistories, shareVersions } from './histories.ts'

/** The scope's folder, the skill's name, and the path within the skill's folder. */
const SKILL_PATH = /^(skills(?:\/_workspaces\/[^/]+)?)\/([^_/][^/]*)\/(.+)$/

interface StoredSkill extends SkillId {
  readonly folder: string
  /** As history.json has it, which may lack an edit by hand. */
  readonly history: History
  readonly text: string | undefined
  /** The paths of all its files, within its folder. */
  readonly paths: readonly string[]
}

function skillsOf(side: MergeSide): StoredSkill[] {
  const found = [...side.files.keys()].flatMap((file) => {
    const [, scope, name, path] = SKILL_PATH.exec(file) ?? []
    return scope && name && path ? [{ scope, name, path, folder: `${scope}/${name}` }] : []
  })
  return [...new Map(found.map((file) => [file.folder, file])).values()].flatMap(
    ({ scope, name, folder }) => {
      const workspace =
        scope === scopeFolder(null) ? null : side.document(`${scope}/${LABEL_FILE}`, LABEL_FORMAT).path
      if (workspace === '') return []
      const bytes = side.files.get(`${folder}/${SKILL_FILE}`)
      return {
        workspace,
        name,
        folder,
        history: side.document(`${folder}/${HISTORY_FILE}`, HISTORY_FORMAT),
        text: bytes && new TextDecoder().decode(bytes),
        paths: found.filter((file) => file.folder === folder).map(({ path }) => path),
      }
    },
  )
}

function isAmong(deleted: readonly string[], { name, history, text = '' }: StoredSkill): boolean {
  const keys = history.versions.length > 0 ? history.versions.map(({ at }) => at) : [text]
  return keys.some((key) => deleted.includes(idOf(name, key)))
}

function isBroken({ text, name }: StoredSkill): boolean {
  try {
    if (text !== undefined) parseSkillFile(text, name)
    return false
  } catch {
    return true
  }
}

/** An edit by hand has no date until it is recorded. The other side may have recorded it in an earlier merge. */
function withHandEdit({ history, text }: StoredSkill, other: StoredSkill | undefined, at: number): History {
  const isOwn = (time: number) => history.versions.some((version) => version.at === time)
  const recorded = other?.history.versions.findLast((version) => version.text === text && !isOwn(version.at))
  return withUserText(history, text, recorded?.at ?? at)
}

/** Their skill with our workspaces, and without what was forgotten here. */
function placedHere(skill: StoredSkill, { workspaceHere, forgotten }: Merging): StoredSkill {
  const cleared = withoutMemory(skill.history, { kind: 'memory', ...forgotten })
  const versions = cleared.versions.map(({ evidence, ...version }) => ({
    ...version,
    evidence: evidence && { ...evidence, workspace: evidence.workspace && workspaceHere(evidence.workspace) },
  }))
  const isEdited = skill.text !== currentVersion(skill.history)?.text
  return {
    ...skill,
    workspace: skill.workspace && workspaceHere(skill.workspace),
    history: { ...cleared, versions },
    text: isEdited ? skill.text : currentVersion(cleared)?.text,
  }
}

/** The files that change when their skill joins ours, if we have it. The history comes first, as in any write. */
function joinedFiles(ours: StoredSkill | undefined, theirs: StoredSkill, merging: Merging) {
  const scope = scopeFolder(theirs.workspace)
  const folder = ours?.folder ?? `${scope}/${theirs.name}`
  const incoming = withHandEdit(theirs, ours, merging.theirs.at)
  const before =
    ours && withHandEdit(ours, theirs, ours.text === theirs.text ? merging.theirs.at : merging.ours.at)
  const history = before ? mergeHistories(before, incoming) : incoming
  const files = new Map<string, Buffer>()
  if (history.versions.length === 0) return files

  const label = `${scope}/${LABEL_FILE}`
  if (!ours && theirs.workspace && !merging.ours.files.has(label))
    files.set(label, merging.encode(LABEL_FORMAT, { path: theirs.workspace }))
  const bytes = merging.encode(HISTORY_FORMAT, history)
  if (!ours || !isSame(history, ours.history)) files.set(`${folder}/${HISTORY_FILE}`, bytes)
  const text = currentVersion(history)?.text
  if (text !== undefined && text !== ours?.text) files.set(`${folder}/${SKILL_FILE}`, Buffer.from(text))
  // Scripts and references have no versions, so only those that are missing here are taken.
  for (const path of theirs.paths) {
    const content = merging.theirs.files.get(`${theirs.folder}/${path}`)
    if (content && ![SKILL_FILE, HISTORY_FILE, ...(ours?.paths ?? [])].includes(path))
      files.set(`${folder}/${path}`, content)
  }
  return files
}

/** Merging a history with itself puts its keys in order. */
const isSame = (merged: History, before: History) =>
  JSON.stringify(merged) === JSON.stringify(mergeHistories(before, before))

export function merge(merging: Merging): Merged {
  const deletedHere = merging.ours.document(DELETED_FILE, DELETED_FORMAT)
  const deletedThere = merging.theirs.document(DELETED_FILE, DELETED_FORMAT).versions
  const deleted = withDeleted(deletedHere, deletedThere)
  const newlyDeleted = deletedThere.filter((id) => !deletedHere.versions.includes(id))
  const ours = skillsOf(merging.ours)
  const files = new Map<string, Buffer | undefined>()
  const names: Record<keyof ReturnType<typeof mergeMessages>, string[]> = {
    added: [],
    updated: [],
    deleted: [],
    broken: [],
  }

  if (newlyDeleted.length > 0) files.set(DELETED_FILE, merging.encode(DELETED_FORMAT, deleted))
  for (const { name, folder, paths } of ours.filter((skill) => isAmong(newlyDeleted, skill))) {
    names.deleted.push(name)
    for (const path of paths) files.set(`${folder}/${path}`, undefined)
  }
  for (const stored of skillsOf(merging.theirs).filter((skill) => !isAmong(deleted.versions, skill))) {
    const theirs = placedHere(stored, merging)
    const namesakes = ours.filter((skill) => skill.name === theirs.name && !isAmong(newlyDeleted, skill))
    // One side may have given it another scope, and then ours stays.
    const same =
      namesakes.find(({ workspace }) => workspace === theirs.workspace) ??
      namesakes.find(({ history }) => shareVersions(history, theirs.history))
    if (isBroken(theirs) || (same && isBroken(same))) {
      names.broken.push(theirs.name)
      continue
    }
    const joined = joinedFiles(same, theirs, merging)
    if (joined.size > 0) names[same ? 'updated' : 'added'].push(theirs.name)
    for (const [path, bytes] of joined) files.set(path, bytes)
  }

  const told = (kind: keyof typeof names) =>
    names[kind].length > 0 ? [mergeMessages()[kind](names[kind])] : []
  return {
    files,
    locks: files.size > 0 ? [LIBRARY_LOCK] : [],
    changes: [...told('added'), ...told('updated'), ...told('deleted')],
    notes: told('broken'),
  }
}

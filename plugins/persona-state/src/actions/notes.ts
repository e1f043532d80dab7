// The service's part in importing notes: whose they are, and what the command says of them.
import { homedir } from 'node:os'
import { basename, dirname, isAbsolute, sep } from 'node:path'
import type { Caller, NoteItem, NoteList, Notes, Policy } from '../contract/index.ts'
import { notesMessages } from '../languages/notes-messages.ts'
import type { Switches } from '../switches/switches.ts'
import { repositoryAt } from '../workspaces/folders.ts'
import type { Workspaces } from '../workspaces/workspaces.ts'

export interface NotePlaces {
  readonly workspaces: Workspaces
  readonly switches: Switches
  readonly policy: Policy
}

/** The names under which assistants keep a project's notes. */
const PROJECT_NOTES = /^(?:(?:claude|agents|gemini|memory)(?:\.local)?\.md|\.\w+rules)$/i

/** The home folder and its hidden folders, such as `~/.claude`, hold the user's own notes, even under git. */
const isPersonalFolder = (folder: string) =>
  folder === homedir() || (dirname(folder) === homedir() && basename(folder).startsWith('.'))

/** The project that a file of notes belongs to, going by where it lies. */
function ownerOf(
  path: string,
  here: string | undefined,
  { workspaces, switches }: NotePlaces,
): string | undefined {
  const location = workspaces.locate(dirname(path))
  const workspace = workspaces.workspaceOf(location)
  if (switches.isConfidential(workspaces.foldersOf(location))) return workspace
  if (repositoryAt(location.root) && !isPersonalFolder(location.root)) return workspace

  const known = [...(here ? [here] : []), ...workspaces.list().map((one) => one.path)]
  // Claude Code keeps a project's memory in `~/.claude/projects/`, under its path with dashes for all punctuation.
  const isNamedInPath = (project: string) => path.split(sep).includes(project.replace(/[^a-z\d]/gi, '-'))
  const holdsFile = (project: string) =>
    PROJECT_NOTES.test(basename(path)) && workspaces.appliesIn(project, workspace)
  return known.find((project) => !isPersonalFolder(project) && (isNamedInPath(project) || holdsFile(project)))
}

export function placeOfNotes(
  { path, workspace, scope }: { path?: string; workspace?: string; scope?: 'here' | 'everywhere' },
  { session: here }: Caller,
  places: NotePlaces,
): Omit<Notes, 'text'> {
  const { workspaces, switches } = places
  if (workspace !== undefined) {
    if (!isAbsolute(workspace)) throw new Error(notesMessages().needsFullPath)
    return { here, owner: workspaces.workspaceOf(workspaces.locate(workspace)) }
  }
  const fileOwner = path && ownerOf(path, here?.workspace, places)
  const owner = fileOwner || (here?.confidential ? here.workspace : undefined)
  if (scope === 'here') return { here, owner: here?.workspace ?? owner }
  if (scope !== 'everywhere') return { here, owner }
  if (here?.confidential || (owner && switches.isConfidential([owner])))
    throw new Error(notesMessages().confidential)
  return {}
}

const isTaken = ({ leftOut }: NoteItem) => leftOut === undefined

function describeLeftOut({ items, codeBlocks }: NoteList): string[] {
  const messages = notesMessages()
  const groups = Map.groupBy(items, ({ leftOut }) => leftOut)
  const reasons = [...groups].flatMap(([reason, { length }]) =>
    reason ? messages.reasons[reason](length) : [],
  )
  if (codeBlocks > 0) reasons.push(messages.codeBlocks(codeBlocks))
  return reasons.length > 0 ? [messages.leftOut(reasons)] : []
}

function countKinds({ items }: NoteList): string {
  const rules = items.filter((item) => isTaken(item) && item.kind === 'rule').length
  return notesMessages().counts(items.filter(isTaken).length - rules, rules)
}

export function describeNotes(list: NoteList, { owner }: Notes): string {
  const messages = notesMessages()
  const taken = list.items.filter(isTaken)
  if (taken.length === 0) return [messages.nothingNew, ...describeLeftOut(list)].join('\n')
  const groups = [...Map.groupBy(taken, ({ workspace }) => workspace)].flatMap(([workspace, items]) => [
    workspace === undefined ? messages.everywhere : messages.onlyIn(workspace),
    ...items.map(({ kind, text }) => `  (${messages.kinds[kind]}) ${text}`),
  ])
  return [
    messages.found(countKinds(list)),
    ...groups,
    ...describeLeftOut(list),
    messages.howToAccept,
    owner === undefined ? messages.howToNarrow : messages.howToWiden,
  ].join('\n')
}

export function describeKeptNotes(list: NoteList): string {
  const messages = notesMessages()
  const taken = list.items.filter(isTaken)
  const staying = Map.groupBy(taken, ({ workspace }) => workspace)
  return [
    taken.length > 0 ? messages.imported(countKinds(list)) : messages.nothingNew,
    ...[...staying].flatMap(([workspace, { length }]) =>
      workspace ? messages.staying(length, workspace) : [],
    ),
    ...describeLeftOut(list),
  ].join('\n')
}

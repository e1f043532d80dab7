import { homedir } from 'node:os'
import { resolve } from 'node:path'
import * as v from 'valibot'
import type { Action, Caller, Layer, WorkspaceSummary } from '../contract/index.ts'
import { SERVICE_NAME } from '../runtime/failures.ts'
import type { Switches } from '../switches/switches.ts'
import { isFolder } from '../workspaces/folders.ts'
import { locate, type Workspaces } from '../workspaces/workspaces.ts'

/** Scripts that run in throwaway folders leave many, and `/persona workspaces` lists them all. */
const GONE_NAMED = 5

const Path = v.pipe(v.string(), v.nonEmpty('Give the path of a folder.'), v.maxLength(4096))

/** A path as people type or paste it: relative, from `~`, or in the quotes that file managers add. */
const resolveTyped = (typed: string, { cwd }: Caller) =>
  resolve(cwd, typed.replace(/^(["'])(.*)\1$/, '$2').replace(/^~(?=[\\/]|$)/, homedir))

function describe({ path, linked, gone, off, confidential }: WorkspaceSummary): string {
  const states = [gone && 'folder gone', off && 'off', confidential && 'confidential'].filter(Boolean)
  const heading = states.length > 0 ? `${path} (${states.join(', ')})` : path
  return [heading, ...linked.map((folder) => `  shared with ${folder}`)].join('\n')
}

const ADVICE =
  'If a project was moved, run "/persona workspaces link <old path>" in its new folder. ' +
  'If it is over, run "/persona erase workspace <old path>".'

/** Listing, linking and unlinking workspaces, and what doctor says about them. */
export function workspacesLayer(workspaces: Workspaces, switches: Switches): Layer {
  const list = (): WorkspaceSummary[] =>
    workspaces.list().map((workspace) => ({
      ...workspace,
      gone: !isFolder(workspace.path),
      off: switches.isOffIn([workspace.path]),
      confidential: switches.isConfidential([workspace.path]),
    }))

  /** The root of the folder that is named, or else of the caller's own. */
  function rootOf(typed: string | undefined, caller: Caller): string {
    if (!typed && !caller.session) throw new Error('Name a workspace.')
    const path = typed ? resolveTyped(typed, caller) : caller.cwd
    // A folder that is gone may have lain inside another repository, which it must not be taken for.
    if (list().some((known) => known.path === path || known.linked.includes(path))) return path
    if (!isFolder(locate(path).cwd))
      throw new Error(`${path} is neither a folder nor a workspace that she knows.`)
    const { root } = locate(path)
    workspaces.recogniseIfNew(root)
    return root
  }
  const workspaceOf = (root: string) => workspaces.workspaceOf({ root, cwd: root })

  const listing = {
    name: 'workspaces',
    input: v.object({}),
    personal: true,
    run: list,
    command: {
      name: 'workspaces',
      summary: 'List the projects that she knows, and their folders',
      format: (all) =>
        [...all.map(describe), ...(all.some(({ gone }) => gone) ? [ADVICE] : [])].join('\n') ||
        'She knows no workspace yet.',
    },
  } satisfies Action<object, WorkspaceSummary[]>

  const linking = {
    name: 'workspaces.link',
    input: v.object({ other: Path, workspace: v.optional(Path) }),
    async run(input, caller) {
      const here = workspaceOf(rootOf(input.workspace, caller))
      const other = workspaceOf(rootOf(input.other, caller))
      if (here === other) return 'These are already one workspace.'
      if (!isFolder(here) && !isFolder(other)) throw new Error('Both folders are gone.')
      await workspaces.link(here, other)
      return `${here} and ${other} are one workspace, with the memories and the marks of both.`
    },
    command: {
      name: 'workspaces link',
      arguments: '<path>',
      summary: 'Make this workspace one with another folder, or with one that is gone',
      parse: (other) => ({ other }),
      format: (said) => said,
    },
  } satisfies Action<{ other: string; workspace?: string }, string>

  const unlinking = {
    name: 'workspaces.unlink',
    input: v.object({ workspace: v.optional(Path) }),
    async run(input, caller) {
      const root = rootOf(input.workspace, caller)
      const main = workspaceOf(root)
      const leaving = main === root ? (list().find(({ path }) => path === root)?.linked ?? []) : [root]
      if (leaving.length === 0) throw new Error(`${root} is linked to no other folder.`)
      for (const folder of leaving) await workspaces.unlink(folder)
      return `Unlinked ${leaving.join(', ')}. What she has learned so far stays with ${main}.`
    },
    command: {
      name: 'workspaces unlink',
      arguments: '[path]',
      summary: 'Make a linked folder a workspace of its own',
      parse: (rest) => ({ workspace: rest || undefined }),
      format: (said) => said,
    },
  } satisfies Action<{ workspace?: string }, string>

  return {
    name: SERVICE_NAME,
    actions: [listing, linking, unlinking],
    doctor() {
      const gone = list().flatMap(({ path, gone }) => (gone ? path : []))
      if (gone.length === 0) return {}
      const named = switches.isDiscreet() ? [] : gone.slice(0, GONE_NAMED)
      const others =
        gone.length > named.length ? [`${gone.length - named.length} in /persona workspaces`] : []
      return { notes: [`Workspaces whose folder is gone: ${[...named, ...others].join(', ')}. ${ADVICE}`] }
    },
  }
}

import { homedir } from 'node:os'
import { resolve } from 'node:path'
import * as v from 'valibot'
import type { Action, Caller, Layer, WorkspaceSummary } from '../contract/index.ts'
import { switchMessages } from '../languages/switch-messages.ts'
import { workspaceMessages } from '../languages/workspace-messages.ts'
import { SERVICE_NAME } from '../runtime/failures.ts'
import type { Switches } from '../switches/switches.ts'
import { isFolder } from '../workspaces/folders.ts'
import type { Workspaces } from '../workspaces/workspaces.ts'

/** Scripts that run in throwaway folders leave many, and `/persona workspaces` lists them all. */
const GONE_NAMED = 5

const Path = v.pipe(
  v.string(),
  v.nonEmpty(() => workspaceMessages().noPath),
  v.maxLength(4096),
)

/** A path as people type or paste it: relative, from `~`, or in the quotes that file managers add. */
const resolveTyped = (typed: string, { cwd }: Caller) =>
  resolve(cwd, typed.replace(/^(["'])(.*)\1$/, '$2').replace(/^~(?=[\\/]|$)/, homedir))

function describe({ path, linked, gone, off, confidential }: WorkspaceSummary): string {
  const messages = workspaceMessages()
  const states = [gone && messages.gone, off && messages.off, confidential && messages.confidential].filter(
    Boolean,
  )
  const heading = states.length > 0 ? `${path} (${states.join(', ')})` : path
  return [heading, ...linked.map((folder) => `  ${messages.sharedWith(folder)}`)].join('\n')
}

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
    if (!typed && !caller.session) throw new Error(switchMessages().noWorkspace)
    const path = typed ? resolveTyped(typed, caller) : caller.cwd
    // A folder that is gone may have lain inside another repository, which it must not be taken for.
    if (list().some((known) => known.path === path || known.linked.includes(path))) return path
    if (!isFolder(workspaces.locate(path).cwd)) throw new Error(workspaceMessages().unknown(path))
    const { root } = workspaces.locate(path)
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
      get summary() {
        return workspaceMessages().summaries.list
      },
      format: (all) =>
        [...all.map(describe), ...(all.some(({ gone }) => gone) ? [workspaceMessages().advice] : [])].join(
          '\n',
        ) || workspaceMessages().none,
    },
  } satisfies Action<object, WorkspaceSummary[]>

  const linking = {
    name: 'workspaces.link',
    input: v.object({ other: Path, workspace: v.optional(Path) }),
    async run(input, caller) {
      const here = workspaceOf(rootOf(input.workspace, caller))
      const other = workspaceOf(rootOf(input.other, caller))
      if (here === other) return workspaceMessages().alreadyOne
      if (!isFolder(here) && !isFolder(other)) throw new Error(workspaceMessages().bothGone)
      await workspaces.link(here, other)
      return workspaceMessages().linked(here, other)
    },
    command: {
      name: 'workspaces link',
      arguments: '<path>',
      get summary() {
        return workspaceMessages().summaries.link
      },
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
      if (leaving.length === 0) throw new Error(workspaceMessages().notLinked(root))
      for (const folder of leaving) await workspaces.unlink(folder)
      return workspaceMessages().unlinked(leaving.join(', '), main)
    },
    command: {
      name: 'workspaces unlink',
      arguments: '[path]',
      get summary() {
        return workspaceMessages().summaries.unlink
      },
      parse: (rest) => ({ workspace: rest || undefined }),
      format: (said) => said,
    },
  } satisfies Action<{ workspace?: string }, string>

  return {
    name: SERVICE_NAME,
    commandGroup: 'data',
    actions: [listing, linking, unlinking],
    doctor() {
      const gone = list().flatMap(({ path, gone }) => (gone ? path : []))
      if (gone.length === 0) return {}
      const named = switches.isDiscreet() ? [] : gone.slice(0, GONE_NAMED)
      const messages = workspaceMessages()
      const others = gone.length > named.length ? [messages.others(gone.length - named.length)] : []
      return { notes: [`${messages.goneNote([...named, ...others].join(', '))} ${messages.advice}`] }
    },
  }
}

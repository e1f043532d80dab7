import { existsSync } from 'node:fs'
import type { Action, Erasure, PersonaState } from 'dsh-persona-core-state'
import * as v from 'valibot'
import { Flag, resolveTyped, splitFlags } from './arguments.ts'

const BEYOND_REACH = "dsh's own session logs, and any backups, are not touched."
export const MARKS_STAY =
  'Where she is off, discreet or confidential, she stays so, and a pause of learning stays too. Add --drop-marks to lift them.'

const Input = v.object({
  scope: v.picklist(['everything', 'workspace'], 'Usage: /persona erase everything|workspace [path] [--yes]'),
  workspace: v.optional(v.pipe(v.string(), v.nonEmpty())),
  confirmed: Flag,
  dropMarks: Flag,
})

const listed = (heading: string, items: readonly string[]) =>
  items.length > 0 ? [`${heading}:`, ...items] : []

export function eraseAction(
  service: Pick<PersonaState, 'erase' | 'describeErasure' | 'workspaceAt'>,
): Action<v.InferOutput<typeof Input>, string> {
  /** Erasing a subfolder or a second clone by its own path would find nothing, and seem to have worked. */
  function typedWorkspace(cwd: string, typed: string): string {
    const path = resolveTyped(cwd, typed)
    const owner = existsSync(path) ? service.workspaceAt(path) : undefined
    if (owner && owner !== path) throw new Error(`${path} belongs to the workspace ${owner}. Name that.`)
    return path
  }

  return {
    name: 'data.erase',
    input: Input,
    async run({ scope, confirmed, dropMarks, ...input }, { session, source, cwd }) {
      const named =
        source === 'command' && input.workspace ? typedWorkspace(cwd, input.workspace) : input.workspace
      const workspace = scope === 'workspace' ? (named ?? session?.workspace) : undefined
      if (scope === 'workspace' && !workspace) throw new Error('Name the workspace to erase.')
      const erasure: Erasure = workspace
        ? { kind: 'workspace', workspace }
        : { kind: 'everything', ...(dropMarks && { dropMarks }) }
      // Only its owner can sort a file by workspace, and a layer that is off cannot be asked.
      const what = workspace
        ? `what the layers that are on keep about ${workspace}`
        : 'her persona, her memories and all else'

      if (confirmed) {
        const { remaining, unknownWorkspace } = await service.erase(erasure)
        const doubt =
          named && unknownWorkspace ? ' It was not among /persona workspaces, so check the path.' : ''
        return [
          `Erased ${what}.${doubt} ${BEYOND_REACH}`,
          ...listed('These files were left, and may hold some of it', remaining),
        ].join('\n')
      }
      const details = workspace
        ? listed('That includes', await service.describeErasure(erasure))
        : dropMarks
          ? []
          : [MARKS_STAY]
      return [`This would erase ${what}, and cannot be undone. Add --yes to go ahead.`, ...details].join('\n')
    },
    command: {
      name: 'erase',
      arguments: 'everything|workspace [path] [--yes] [--drop-marks]',
      summary: 'Erase all her data, or what she keeps about one workspace',
      parse(line) {
        const { rest, ...flags } = splitFlags(line)
        const workspace = /^workspace\s+(.+)$/s.exec(rest)?.[1]
        return { scope: workspace ? 'workspace' : rest, workspace, ...flags }
      },
      format: (said) => said,
    },
  }
}

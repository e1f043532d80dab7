import { existsSync } from 'node:fs'
import type { Action, Erasure, PersonaState } from 'dsh-persona-core-state'
import * as v from 'valibot'
import { dataMessages } from '../languages/data-messages.ts'
import { Flag, resolveTyped, splitFlags } from './arguments.ts'

const Input = v.object({
  scope: v.picklist(['everything', 'workspace'], () => dataMessages().eraseUsage),
  workspace: v.optional(v.pipe(v.string(), v.nonEmpty())),
  confirmed: Flag,
  dropMarks: Flag,
})

const listed = (heading: string, items: readonly string[]) => (items.length > 0 ? [heading, ...items] : [])

export function eraseAction(
  service: Pick<PersonaState, 'erase' | 'describeErasure' | 'workspaceAt'>,
): Action<v.InferOutput<typeof Input>, string> {
  /** Erasing a subfolder or a second clone by its own path would find nothing, and seem to have worked. */
  function typedWorkspace(cwd: string, typed: string): string {
    const path = resolveTyped(cwd, typed)
    const owner = existsSync(path) ? service.workspaceAt(path) : undefined
    if (owner && owner !== path) throw new Error(dataMessages().belongsTo(path, owner))
    return path
  }

  return {
    name: 'data.erase',
    input: Input,
    async run({ scope, confirmed, dropMarks, ...input }, { session, source, cwd }) {
      const messages = dataMessages()
      const named =
        source === 'command' && input.workspace ? typedWorkspace(cwd, input.workspace) : input.workspace
      const workspace = scope === 'workspace' ? (named ?? session?.workspace) : undefined
      if (scope === 'workspace' && !workspace) throw new Error(messages.nameWorkspace)
      const erasure: Erasure = workspace
        ? { kind: 'workspace', workspace }
        : { kind: 'everything', ...(dropMarks && { dropMarks }) }
      // Only its owner can sort a file by workspace, and a layer that is off cannot be asked.
      const what = workspace ? messages.oneWorkspace(workspace) : messages.everything

      if (confirmed) {
        const { remaining, unknownWorkspace } = await service.erase(erasure)
        const doubt = named && unknownWorkspace ? [messages.checkPath] : []
        const outcome = [messages.erased(what), ...doubt, messages.beyondReach].join(' ')
        return [outcome, ...listed(messages.filesLeft, remaining)].join('\n')
      }
      const marks = dropMarks ? [] : [messages.marksStay]
      const details = workspace ? listed(messages.includes, await service.describeErasure(erasure)) : marks
      return [messages.wouldErase(what), ...details].join('\n')
    },
    command: {
      name: 'erase',
      group: 'data',
      arguments: 'everything|workspace [path] [--yes] [--drop-marks]',
      get summary() {
        return dataMessages().eraseSummary
      },
      parse(line) {
        const { rest, ...flags } = splitFlags(line)
        const workspace = /^workspace\s+(.+)$/s.exec(rest)?.[1]
        return { scope: workspace ? 'workspace' : rest, workspace, ...flags }
      },
      format: (said) => said,
    },
  }
}

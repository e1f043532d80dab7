import type { Action, PersonaState } from 'dsh-persona-core-state'
import * as v from 'valibot'
import { Confirmed, splitConfirmation } from './arguments.ts'

const BEYOND_REACH = "dsh's own session logs, and any backups, are not touched."

const Input = v.object({
  scope: v.picklist(['everything', 'workspace'], 'Usage: /persona erase everything|workspace [--yes]'),
  workspace: v.optional(v.pipe(v.string(), v.nonEmpty())),
  confirmed: Confirmed,
})

export function eraseAction(
  service: Pick<PersonaState, 'erase'>,
): Action<v.InferOutput<typeof Input>, string> {
  return {
    name: 'data.erase',
    input: Input,
    async run({ scope, confirmed, ...input }, { session }) {
      const workspace = scope === 'workspace' ? (input.workspace ?? session?.workspace) : undefined
      if (scope === 'workspace' && !workspace) throw new Error('Name the workspace to erase.')
      // Only its owner can sort a file by workspace, and a layer that is off cannot be asked.
      const what = workspace
        ? `what the layers that are on keep about ${workspace}`
        : 'her persona, her memories and all else'
      if (!confirmed) return `This would erase ${what}, and cannot be undone. Add --yes to go ahead.`
      await service.erase(workspace ? { kind: 'workspace', workspace } : { kind: 'everything' })
      return `Erased ${what}. ${BEYOND_REACH}`
    },
    command: {
      name: 'erase',
      arguments: 'everything|workspace [--yes]',
      summary: 'Erase all her data, or what she keeps about this workspace',
      parse(line) {
        const { rest, confirmed } = splitConfirmation(line)
        return { scope: rest, confirmed }
      },
      format: (said) => said,
    },
  }
}

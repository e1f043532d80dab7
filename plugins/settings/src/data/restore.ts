import type { Action, PersonaState } from 'dsh-persona-core-state'
import type * as v from 'valibot'
import { dataMessages } from '../languages/data-messages.ts'
import { Flag, splitFlags } from './arguments.ts'
import { sortFolder } from './folder.ts'
import { dateOf, openBackup, withSource } from './source.ts'
import type { BackupSummary } from './types.ts'

const Input = withSource({ confirmed: Flag, dropMarks: Flag, revive: Flag })

export function restoreAction(
  service: Pick<PersonaState, 'dataDir' | 'restore' | 'describeRestore'>,
): Action<v.InferOutput<typeof Input>, BackupSummary> {
  return {
    name: 'data.restore',
    input: Input,
    async run(input, { cwd }) {
      const { confirmed, dropMarks, revive } = input
      const { at, files } = await openBackup(input, cwd)
      const notes = revive ? [] : await service.describeRestore(files)
      if (confirmed) {
        const { others } = await sortFolder(service.dataDir)
        await service.restore(files, { dropMarks, revive, spare: others })
      }
      return { at, files: files.size, restored: confirmed, ...(notes.length > 0 && { notes }) }
    },
    command: {
      name: 'restore',
      group: 'data',
      arguments: '<path> [--yes] [--drop-marks] [--revive]',
      get summary() {
        return dataMessages().restoreSummary
      },
      parse(line) {
        const { rest, ...flags } = splitFlags(line)
        return { path: rest, ...flags }
      },
      format({ at, files, restored, notes = [] }) {
        const messages = dataMessages()
        if (restored) return [messages.restored(dateOf(at), files), ...notes].join('\n')
        return [
          messages.wouldRestore(dateOf(at), files),
          messages.marksStay,
          messages.forgottenStay,
          ...notes,
        ].join('\n')
      },
    },
  }
}

import { readFile, stat } from 'node:fs/promises'
import type { Action, PersonaState } from 'dsh-persona-core-state'
import * as v from 'valibot'
import { TOO_LARGE, unpack } from './archive.ts'
import { Flag, resolveTyped, splitFlags, TypedPath } from './arguments.ts'
import { MARKS_STAY } from './erase.ts'
import { MAX_BACKUP_MB, MB } from './limits.ts'
import type { BackupSummary } from './types.ts'

const MAX_BYTES = MAX_BACKUP_MB * MB

const Input = v.union([
  v.object({ path: TypedPath, confirmed: Flag, dropMarks: Flag }),
  v.object({
    base64: v.pipe(v.string(), v.maxLength(Math.ceil(MAX_BYTES / 3) * 4, TOO_LARGE)),
    confirmed: Flag,
    dropMarks: Flag,
  }),
])

async function readBackup(path: string): Promise<Buffer> {
  const found = await stat(path).catch(() => undefined)
  if (!found?.isFile()) throw new Error(`There is no file at ${path}.`)
  if (found.size > MAX_BYTES) throw new Error(TOO_LARGE)
  return readFile(path)
}

export function restoreAction(
  service: Pick<PersonaState, 'restore'>,
): Action<v.InferOutput<typeof Input>, BackupSummary> {
  return {
    name: 'data.restore',
    input: Input,
    async run(input, { cwd }) {
      const { at, files } = await unpack(
        'path' in input
          ? await readBackup(resolveTyped(cwd, input.path))
          : Buffer.from(input.base64, 'base64'),
      )
      if (input.confirmed) await service.restore(files, { dropMarks: input.dropMarks })
      return { at, files: files.size, restored: input.confirmed }
    },
    command: {
      name: 'restore',
      arguments: '<path> [--yes] [--drop-marks]',
      summary: 'Replace everything about her with a backup',
      parse(line) {
        const { rest, ...flags } = splitFlags(line)
        return { path: rest, ...flags }
      },
      format({ at, files, restored }) {
        const backup = `the backup of ${new Date(at).toLocaleString('sv')} (${files} files)`
        return restored
          ? `Restored ${backup}.`
          : `This would replace everything about her with ${backup}, and cannot be undone. Add --yes to go ahead.\n${MARKS_STAY}`
      },
    },
  }
}

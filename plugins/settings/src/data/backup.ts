import { writeFile } from 'node:fs/promises'
import { readFolder, sizesIn } from '@persona-core/store'
import type { Action, PersonaState } from 'dsh-persona-core-state'
import * as v from 'valibot'
import { pack, TOO_LARGE } from './archive.ts'
import { resolveTyped, TypedPath } from './arguments.ts'
import { MAX_DATA_MB, MB } from './limits.ts'
import type { DataActions } from './types.ts'

export function backupActions(service: Pick<PersonaState, 'dataDir' | 'now'>): Action[] {
  const folder = service.dataDir

  function summary(): DataActions['data.summary'][1] {
    const sizes = [...sizesIn(folder).values()]
    return { folder, files: sizes.length, bytes: sizes.reduce((sum, size) => sum + size, 0) }
  }

  async function backUp(): Promise<Buffer> {
    const { files, bytes } = summary()
    if (files === 0) throw new Error(`There is nothing to back up in ${folder}.`)
    if (bytes > MAX_DATA_MB * MB) throw new Error(`${TOO_LARGE} Copy ${folder} instead.`)
    return pack({ at: service.now(), files: await readFolder(folder) })
  }

  const save: Action<{ path: string }, string> = {
    name: 'data.save',
    input: v.object({ path: TypedPath }),
    async run(input, { cwd }) {
      const path = resolveTyped(cwd, input.path)
      await writeFile(path, await backUp(), { flag: 'wx', mode: 0o600, flush: true }).catch((cause) => {
        const why = cause.code === 'EEXIST' ? `${path} already exists; name a new file.` : cause.message
        throw new Error(`No backup was written: ${why}`, { cause })
      })
      return path
    },
    command: {
      name: 'backup',
      arguments: '<path>',
      summary: 'Save everything about her in one new file',
      parse: (path) => ({ path }),
      format: (path) => `Saved ${path}. It holds all that she knows, unencrypted: keep it private.`,
    },
  }

  return [
    { name: 'data.summary', input: v.object({}), run: summary },
    {
      name: 'data.backup',
      input: v.object({}),
      run: async (): Promise<DataActions['data.backup'][1]> => ({
        // Not .gz, which some browsers unpack on the way down.
        name: `persona-${new Date(service.now()).toLocaleDateString('sv')}.dsh-backup`,
        base64: (await backUp()).toString('base64'),
      }),
    },
    save,
  ]
}

import { writeFile } from 'node:fs/promises'
import { readFolder } from '@persona-core/store'
import type { Action, PersonaState } from 'dsh-persona-core-state'
import * as v from 'valibot'
import { dataMessages } from '../languages/data-messages.ts'
import { pack, tooLarge } from './archive.ts'
import { resolveTyped, TypedPath } from './arguments.ts'
import { sortFolder } from './folder.ts'
import { MAX_DATA_MB, MB } from './limits.ts'
import type { DataActions } from './types.ts'

const totalOf = (sizes: ReadonlyMap<string, number>) =>
  [...sizes.values()].reduce((sum, size) => sum + size, 0)

export function backupActions(service: Pick<PersonaState, 'dataDir' | 'now'>): Action[] {
  const folder = service.dataDir

  async function summary(): Promise<DataActions['data.summary'][1]> {
    const { own, others } = await sortFolder(folder)
    return { folder, files: own.size, bytes: totalOf(own), ...(others.length > 0 && { leftOut: others }) }
  }

  async function backUp(): Promise<Buffer> {
    const { own } = await sortFolder(folder)
    if (own.size === 0) throw new Error(dataMessages().nothingToBackUp(folder))
    if (totalOf(own) > MAX_DATA_MB * MB)
      throw new Error(`${tooLarge()} ${dataMessages().copyInstead(folder)}`)
    return pack({ at: service.now(), files: await readFolder(folder, own.keys()) })
  }

  const save: Action<{ path: string }, string> = {
    name: 'data.save',
    input: v.object({ path: TypedPath }),
    async run(input, { cwd }) {
      const path = resolveTyped(cwd, input.path)
      await writeFile(path, await backUp(), { flag: 'wx', mode: 0o600, flush: true }).catch((cause) => {
        const { notWritten, exists } = dataMessages()
        throw new Error(notWritten(cause.code === 'EEXIST' ? exists(path) : cause.message), { cause })
      })
      return path
    },
    command: {
      name: 'backup',
      group: 'data',
      arguments: '<path>',
      get summary() {
        return dataMessages().backupSummary
      },
      parse: (path) => ({ path }),
      format: (path) => dataMessages().saved(path),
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

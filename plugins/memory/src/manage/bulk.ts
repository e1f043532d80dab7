import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { writeAtomic } from '@persona-core/store'
import type { Action, Importer } from 'dsh-persona-core-state'
import * as v from 'valibot'
import type { MemoryRuntime } from '../runtime.ts'
import type { Imported } from './api.ts'
import { NOT_ERASED_NOTICE } from './editing.ts'
import { wipe } from './forget.ts'
import { describeImport, exportText, importMemories, isExport } from './transfer.ts'

export const importerOf = (runtime: MemoryRuntime): Importer => ({
  describes: 'a memory export',
  accepts: isExport,
  run: async (bytes) => describeImport(await importMemories(runtime, bytes)),
})

/** Beside her data folder and not in it, so that an export outlives a wipe. */
function freeExportPath({ state }: MemoryRuntime): string {
  const stem = join(
    dirname(state.dataDir),
    'persona-core-exports',
    `memories-${new Date(state.now()).toISOString().slice(0, 10)}`,
  )
  for (let copy = 1; ; copy++) {
    const path = `${stem}${copy > 1 ? `-${copy}` : ''}.jsonl`
    if (!existsSync(path)) return path
  }
}

/** What concerns all memories at once. */
export function bulkActions(runtime: MemoryRuntime): Action[] {
  const exporting = {
    name: 'memory.export',
    input: v.object({ path: v.optional(v.string()) }),
    async run({ path: given }, { cwd }) {
      const store = await runtime.file.read()
      if (store.all.length === 0) throw new Error('There are no memories to export.')
      const path = given ? resolve(cwd, given.replace(/^~(?=[\\/])/, homedir())) : freeExportPath(runtime)
      if (existsSync(path)) throw new Error(`${path} exists already. Name a new file.`)
      await writeAtomic(path, await exportText(store))
      return { path, count: store.all.length }
    },
    command: {
      name: 'export',
      arguments: '[path]',
      summary: 'Write all her memories to a JSONL file',
      parse: (rest) => ({ path: rest.replace(/^(["'])(.*)\1$/, '$2') }),
      format: ({ path, count }) => `Exported ${count} ${count === 1 ? 'memory' : 'memories'} to ${path}`,
    },
  } satisfies Action<{ path?: string }, { path: string; count: number }>

  const download = {
    name: 'memory.download',
    input: v.object({}),
    run: async () => exportText(await runtime.file.read()),
  } satisfies Action<object, string>

  const upload = {
    name: 'memory.upload',
    input: v.object({ base64: v.string() }),
    run: ({ base64 }) => importMemories(runtime, Buffer.from(base64, 'base64')),
  } satisfies Action<{ base64: string }, Imported>

  const wiping = {
    name: 'memory.wipe',
    input: v.object({ confirmed: v.boolean() }),
    run: async ({ confirmed }) => ({
      confirmed,
      count: confirmed ? await wipe(runtime) : (await runtime.file.read()).current().length,
    }),
    command: {
      name: 'wipe',
      summary: 'Erase all her memories, after a confirmation',
      parse: (rest) => ({ confirmed: rest === 'confirm' }),
      format: ({ confirmed, count }) =>
        confirmed
          ? `Erased all memories (${count}). ${NOT_ERASED_NOTICE}`
          : `This erases all her memories (${count}), in every workspace, for good. To go ahead: /persona wipe confirm`,
    },
  } satisfies Action<{ confirmed: boolean }, { confirmed: boolean; count: number }>

  return [exporting, download, upload, wiping]
}

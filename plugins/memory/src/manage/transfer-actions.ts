// The actions that export and import memories.

import { createReadStream, existsSync } from 'node:fs'
import { mkdir, writeFile } from 'node:fs/promises'
import { homedir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { writeAtomic } from '@persona-core/store'
import type { Action, Importer } from 'dsh-persona-core-state'
import * as v from 'valibot'
import { messages } from '../languages/messages.ts'
import type { MemoryRuntime } from '../runtime.ts'
import type { Imported } from './api.ts'
import { describeImport, exportText, importMemories, isExport } from './transfer.ts'

interface Exported {
  readonly path: string
  /** Absent for a file past its limit, which is copied as it is. */
  readonly count?: number
}

/** Beside her data folder and not in it, so that an export outlives a wipe. */
function freeExportPath({ state }: MemoryRuntime): string {
  const day = new Date(state.now()).toISOString().slice(0, 10)
  const stem = join(dirname(state.dataDir), 'persona-core-exports', `memories-${day}`)
  for (let copy = 1; ; copy++) {
    const path = `${stem}${copy > 1 ? `-${copy}` : ''}.jsonl`
    if (!existsSync(path)) return path
  }
}

async function exportTo(runtime: MemoryRuntime, path: string): Promise<Exported> {
  const { file, journal } = runtime
  if (existsSync(path)) throw new Error(messages().transfer.exists(path))
  if (await file.isPastLimit()) {
    await mkdir(dirname(path), { recursive: true, mode: 0o700 })
    await writeFile(path, createReadStream(file.path), { mode: 0o600, flush: true })
    return { path }
  }
  const store = await file.read()
  if (store.all.length === 0 && journal.entries().length === 0)
    throw new Error(messages().transfer.nothingToExport)
  await writeAtomic(path, await exportText(runtime))
  return { path, count: store.all.length }
}

export function createTransfer(runtime: MemoryRuntime): { actions: Action[]; importer: Importer } {
  /** The latest import, while it waits for the user's answer on the forgotten memories in it. */
  let waiting: Uint8Array | undefined

  async function importFile(bytes: Uint8Array, revive = false): Promise<Imported> {
    const imported = await importMemories(runtime, bytes, revive)
    waiting = imported.forgotten > 0 ? bytes : undefined
    return imported
  }

  const exporting = {
    name: 'memory.export',
    input: v.object({ path: v.optional(v.string()) }),
    run: ({ path }, { cwd }) =>
      exportTo(
        runtime,
        path ? resolve(cwd, path.replace(/^~(?=[\\/])/, homedir())) : freeExportPath(runtime),
      ),
    command: {
      name: 'export',
      arguments: '[path]',
      get summary() {
        return messages().summaries.export
      },
      parse: (rest) => ({ path: rest.replace(/^(["'])(.*)\1$/, '$2') }),
      format: ({ path, count }) =>
        count === undefined ? messages().transfer.copied(path) : messages().transfer.exported(count, path),
    },
  } satisfies Action<{ path?: string }, Exported>

  const download = {
    name: 'memory.download',
    personal: true,
    input: v.object({}),
    run: () => exportText(runtime),
  } satisfies Action<object, string>

  const upload = {
    name: 'memory.upload',
    input: v.object({ base64: v.string() }),
    run: ({ base64 }) => importFile(Buffer.from(base64, 'base64')),
  } satisfies Action<{ base64: string }, Imported>

  const reviving = {
    name: 'memory.revive',
    input: v.object({}),
    run() {
      if (!waiting) throw new Error(messages().transfer.nothingToRevive)
      return importFile(waiting, true)
    },
    command: {
      name: 'revive',
      get summary() {
        return messages().summaries.revive
      },
      format: describeImport,
    },
  } satisfies Action<object, Imported>

  return {
    actions: [exporting, download, upload, reviving],
    importer: {
      get describes() {
        return messages().transfer.describes
      },
      accepts: isExport,
      run: async (bytes) => describeImport(await importFile(bytes)),
    },
  }
}

import { isUtf8 } from 'node:buffer'
import { readFile, stat } from 'node:fs/promises'
import { homedir } from 'node:os'
import { resolve } from 'node:path'
import * as v from 'valibot'
import type { Action, Importer } from '../contract/index.ts'
import { commandMessages } from '../languages/command-messages.ts'

/** A file is held in memory whole, and the page sends it in one request. */
const MAX_MB = 64
const MAX_BYTES = MAX_MB * 1024 * 1024
const tooLarge = () => commandMessages().import.tooLarge(MAX_MB)

/** A file, named by a command or sent by the page. */
export const FileInput = v.union([
  v.object({
    path: v.pipe(
      v.string(),
      v.nonEmpty(() => commandMessages().import.noPath),
    ),
  }),
  v.object({ base64: v.pipe(v.string(), v.maxLength(Math.ceil(MAX_BYTES / 3) * 4, tooLarge)) }),
])

type FileInput = v.InferOutput<typeof FileInput>

export async function readFileInput(input: FileInput, cwd: string): Promise<Uint8Array> {
  if ('base64' in input) return Buffer.from(input.base64, 'base64')
  // File managers copy a path with quotes around it.
  const path = resolve(cwd, input.path.replace(/^(["'])(.*)\1$/, '$2').replace(/^~(?=[\\/])/, homedir))
  const found = await stat(path).catch(() => undefined)
  if (!found?.isFile()) throw new Error(commandMessages().import.noFile(path))
  if (found.size > MAX_BYTES) throw new Error(tooLarge())
  return readFile(path)
}

export function importAction(importers: () => readonly Importer[]): Action<FileInput, string> {
  return {
    name: 'import',
    input: FileInput,
    async run(input, caller) {
      const known = importers()
      if (known.length === 0) throw new Error(commandMessages().import.noImporter)
      const bytes = await readFileInput(input, caller.cwd)
      const importer = known.find((candidate) => candidate.accepts(bytes))
      if (importer) return importer.run(bytes, caller)
      const { unknownKind, notUtf8 } = commandMessages().import
      const refusal = unknownKind(known.map(({ describes }) => describes))
      throw new Error(isUtf8(bytes) ? refusal : `${refusal} ${notUtf8}`)
    },
    command: {
      name: 'import',
      arguments: '<path>',
      get summary() {
        return commandMessages().import.summary
      },
      group: 'data',
      parse: (path) => ({ path }),
      format: (said) => said,
    },
  }
}

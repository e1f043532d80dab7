import { readFile, stat } from 'node:fs/promises'
import { homedir } from 'node:os'
import { resolve } from 'node:path'
import * as v from 'valibot'
import type { Action, Caller, Layer, NoteList } from '../contract/index.ts'
import { commandMessages } from '../languages/command-messages.ts'
import { notesMessages } from '../languages/notes-messages.ts'
import { contentOf } from './file-content.ts'
import { describeKeptNotes, describeNotes, type NotePlaces, placeOfNotes } from './notes.ts'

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

/** File managers copy a path with quotes around it. */
const resolvePath = (typed: string, cwd: string) =>
  resolve(cwd, typed.replace(/^(["'])(.*)\1$/, '$2').replace(/^~(?=[\\/])/, homedir))

export async function readFileInput(input: FileInput, cwd: string): Promise<Uint8Array> {
  if ('base64' in input) return Buffer.from(input.base64, 'base64')
  const path = resolvePath(input.path, cwd)
  const found = await stat(path).catch(() => undefined)
  if (!found?.isFile()) throw new Error(commandMessages().import.noFile(path))
  if (found.size > MAX_BYTES) throw new Error(tooLarge())
  return readFile(path)
}

const Options = v.object({
  /** The name of a file that the page sends. */
  name: v.optional(v.string()),
  /** Notes are this project's own. */
  workspace: v.optional(v.string()),
  scope: v.optional(v.picklist(['here', 'everywhere'])),
  yes: v.optional(v.boolean()),
  choices: v.optional(v.record(v.string(), v.picklist(['fact', 'rule', 'skip'])), {}),
})
const ImportInput = v.intersect([FileInput, Options])
type ImportInput = v.InferOutput<typeof ImportInput>

const FLAG = /(?:^|\s)--(yes|here|everywhere)(?=\s|$)/g

function parseImport(rest: string) {
  const flags = [...rest.matchAll(FLAG)].map(([, flag]) => flag)
  const scope = flags.findLast((flag) => flag !== 'yes')
  return { path: rest.replace(FLAG, '').trim(), yes: flags.includes('yes'), scope }
}

/** `/persona import`, and the preview that the page shows of notes. */
export function importActions(layers: () => readonly Layer[], places: NotePlaces): Action[] {
  /** Reads the file, and finds who takes it. */
  async function open(input: ImportInput, caller: Caller) {
    const importers = layers().flatMap((layer) => layer.importers ?? [])
    const notesImporter = layers().find((layer) => layer.notesImporter)?.notesImporter
    if (importers.length === 0 && !notesImporter) throw new Error(commandMessages().import.noImporter)
    const bytes = await readFileInput(input, caller.cwd)
    const path = 'path' in input ? resolvePath(input.path, caller.cwd) : undefined
    const content = contentOf(bytes, path ?? input.name ?? '')
    // Notes may quote a line of a card or of an export in a block of code.
    const importer = content.kind === 'markdown' ? undefined : importers.find((one) => one.accepts(bytes))
    if (importer) return { importer, bytes }

    const messages = notesMessages()
    if ('text' in content && notesImporter)
      return {
        notesImporter,
        notes: { text: content.text, ...placeOfNotes({ ...input, path }, caller, places) },
      }
    const kinds = [...importers.map(({ describes }) => describes), ...(notesImporter ? [messages.notes] : [])]
    const cause = messages.causes['text' in content ? 'noMemory' : content.kind]
    throw new Error(`${commandMessages().import.unknownKind(kinds)} ${cause}`)
  }

  async function importFile(input: ImportInput, caller: Caller): Promise<string> {
    const { importer, bytes, notesImporter, notes } = await open(input, caller)
    if (importer) return importer.run(bytes, caller)
    if (input.yes) return describeKeptNotes(await notesImporter.keep(notes, input.choices))
    if (!places.policy.allows({ use: 'show', what: { personal: true }, to: caller }))
      throw new Error(notesMessages().hidden)
    return describeNotes(await notesImporter.preview(notes), notes)
  }

  return [
    {
      name: 'import',
      input: ImportInput,
      run: importFile,
      command: {
        name: 'import',
        arguments: '<path> [--here | --everywhere] [--yes]',
        get summary() {
          return commandMessages().import.summary
        },
        group: 'data',
        parse: parseImport,
        format: (said) => said,
      },
    } satisfies Action<ImportInput, string>,
    {
      name: 'notes.preview',
      personal: true,
      input: ImportInput,
      async run(input, caller) {
        const { importer, notesImporter, notes } = await open(input, caller)
        return importer ? null : notesImporter.preview(notes)
      },
    } satisfies Action<ImportInput, NoteList | null>,
  ]
}

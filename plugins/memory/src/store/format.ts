import * as v from 'valibot'
import { messages } from '../languages/messages.ts'
import { AUTHORS, type Changes, idFrom, KINDS, MAX_TEXT, type Memory, ORIGINS } from './memory.ts'

const VERSION = 1

/** A later change to a memory. The text is never repeated, so a person who edits it has one place to look. */
export interface Update extends Changes {
  readonly update: string
  readonly job?: string
}

/** All that is left of something forgotten: enough not to learn it again from the same turns. */
export interface Forgetting {
  readonly forgottenAt: string
  readonly turns: readonly { readonly session: string; readonly turn: number }[]
  /** The ids of what was erased. They outlast the rest, so that an old export cannot bring it back unasked. */
  readonly ids?: readonly string[]
  /** The ids went in a wipe. An import or a restore may bring them back, and a merge may not. */
  readonly wiped?: boolean
  /** A 12-bit hash of each word, too short to tell the word. */
  readonly marks?: readonly number[]
}

/** One line of the file. */
export type Entry = Memory | Update | Forgetting

export const Id = v.pipe(
  v.string(),
  v.regex(/^[\w-]{1,40}$/, () => messages().file.id),
)
export const Importance = v.pipe(v.number(), v.minValue(1), v.maxValue(5))
export const Text = v.pipe(
  v.string(),
  v.trim(),
  v.nonEmpty(() => messages().file.noText),
  v.maxLength(MAX_TEXT, () => messages().file.tooLong(MAX_TEXT)),
)

const Moment = v.pipe(
  v.string(),
  v.check(
    (date) => /^\d{4}-\d\d-\d\d/.test(date) && !Number.isNaN(Date.parse(date)),
    () => messages().file.date,
  ),
)

export const Due = v.pipe(
  v.string(),
  v.check(
    (due) =>
      /^\d{4}-\d\d-\d\d(T([01]\d|2[0-3]):[0-5]\d)?$/.test(due) &&
      new Date(due.slice(0, 10)).toJSON()?.startsWith(due.slice(0, 10)) === true,
    () => messages().file.due,
  ),
)

const changes = {
  keywordsAt: v.optional(Moment),
  withheldAt: v.optional(Moment),
  uses: v.optional(v.number()),
  usedAt: v.optional(Moment),
  remindedAt: v.optional(Moment),
  keywords: v.optional(v.array(v.string())),
  pinned: v.optional(v.boolean()),
  confirmedAt: v.optional(Moment),
  closedAt: v.optional(Moment),
  supersedes: v.optional(v.array(Id)),
}

/** Only the text is required, so that a memory can be added by hand. */
const MemoryLine = v.object({
  id: v.optional(Id),
  kind: v.optional(v.pipe(v.string(), v.trim(), v.toLowerCase(), v.picklist(KINDS)), 'user'),
  text: Text,
  workspace: v.optional(
    v.pipe(
      v.string(),
      v.nonEmpty(() => messages().file.emptyWorkspace),
    ),
  ),
  importance: v.optional(Importance, 3),
  createdAt: v.optional(Moment),
  source: v.optional(
    v.object({
      how: v.picklist(ORIGINS),
      was: v.optional(v.picklist(ORIGINS)),
      session: v.optional(v.string()),
      turn: v.optional(v.number()),
      edited: v.optional(v.boolean()),
      job: v.optional(v.string()),
    }),
    { how: 'imported' },
  ),
  author: v.optional(v.picklist(AUTHORS)),
  due: v.optional(Due),
  remind: v.optional(v.boolean()),
  saidIn: v.optional(v.string()),
  proposedKind: v.optional(v.picklist(KINDS)),
  personal: v.optional(v.boolean()),
  topic: v.optional(v.string()),
  sensitive: v.optional(v.boolean()),
  basis: v.optional(v.array(Id)),
  ...changes,
})

const UpdateLine = v.object({ update: Id, job: v.optional(v.string()), ...changes })

const ForgettingLine = v.object({
  forgottenAt: Moment,
  turns: v.array(v.object({ session: v.string(), turn: v.number() })),
  ids: v.optional(v.array(Id)),
  wiped: v.optional(v.boolean()),
  marks: v.optional(v.array(v.number())),
})

export class NewerFormatError extends Error {}

/** Valibot's own messages quote the value, and a doctor's report must not. */
const withoutValue = ({ expected, type }: v.BaseIssue<unknown>) => messages().file.expected(expected ?? type)

function check<T>(schema: v.GenericSchema<unknown, T>, value: unknown): T {
  const { success, output, issues } = v.safeParse(schema, value, { abortEarly: true, message: withoutValue })
  if (success) return output
  throw new Error(`${v.getDotPath(issues[0])}: ${issues[0].message}`)
}

const utf8 = new TextDecoder('utf-8', { fatal: true })

function objectIn(line: Uint8Array): Record<string, unknown> | undefined {
  let value: unknown
  try {
    const text = utf8.decode(line).trim()
    if (text === '') return undefined
    value = JSON.parse(text)
  } catch (error) {
    throw new Error(error instanceof SyntaxError ? messages().file.notJson : messages().file.notUtf8)
  }
  if (typeof value !== 'object' || value === null || Array.isArray(value))
    throw new Error(messages().file.notObject)
  const fields = value as Record<string, unknown>
  for (const key in fields) if (fields[key] === null) fields[key] = undefined
  return fields
}

const strings = new Map<string | undefined, string | undefined>()

/** One copy of a string that many lines repeat. */
function interned(text: string | undefined): string | undefined {
  if (strings.size > 1000) strings.clear()
  if (!strings.has(text)) strings.set(text, text)
  return strings.get(text)
}

/** Nothing for a blank line. Throws the reason why any other cannot be read. */
export function decodeLine(line: Uint8Array, undated: string): Entry | undefined {
  const fields = objectIn(line)
  if (!fields) return undefined
  if (Number(fields.version) > VERSION) throw new NewerFormatError(messages().file.newerLine)
  if ('update' in fields) return check(UpdateLine, fields)
  if ('forgottenAt' in fields) return check(ForgettingLine, fields)
  const { id, kind, text, author, workspace, importance, createdAt, source, ...rest } = check(
    MemoryLine,
    fields,
  )
  // Literals are half the size of objects that grew key by key, which counts at 100,000 memories.
  const { how, session, turn, ...origin } = source
  const memory = {
    id: id ?? idFrom(`${workspace}\n${text}`),
    kind,
    text,
    // A line that names no author is the user's, unless a tool saved it: nothing shows whose words that rests on.
    author: author ?? ((origin.was ?? how) === 'tool' ? 'outside' : 'user'),
    workspace: interned(workspace),
    importance,
    createdAt: createdAt ?? undated,
    source: Object.assign({ how, session: interned(session), turn }, origin),
  }
  return Object.assign(memory, rest)
}

/** Why a line cannot be read, in the language of whoever is asking now. */
export function faultOf(line: Uint8Array): string {
  try {
    decodeLine(line, '')
    return ''
  } catch (error) {
    return (error as Error).message
  }
}

export const encodeLine = (entry: Entry): string => JSON.stringify({ version: VERSION, ...entry })

/** Each line's bytes, with its line break. */
export function* linesOf(bytes: Uint8Array): Generator<Uint8Array> {
  for (let start = 0; start < bytes.length; ) {
    const end = bytes.indexOf(0x0a, start) + 1 || bytes.length
    yield bytes.subarray(start, end)
    start = end
  }
}

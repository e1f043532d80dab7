// The three changes that cannot be appended: erasing memories, erasing all of them, and moving a workspace.

import { setImmediate as yieldToEventLoop } from 'node:timers/promises'
import { messages } from '../languages/messages.ts'
import { decodeLine, type Entry, encodeLine, type Forgetting, NewerFormatError } from './format.ts'
import { DAY, idFrom, type Memory } from './memory.ts'

type Lines = Iterable<Uint8Array> | AsyncIterable<Uint8Array>

/** By then no turn from before a forgetting is still waiting to be read. */
const TRACES_KEPT_MS = 90 * DAY
/** About a millisecond of work, after which a waiting turn may go on. */
const LINES_BETWEEN_YIELDS = 250

export const lineFor = (entry: Entry): Buffer => Buffer.from(`${encodeLine(entry)}\n`)

const textOf = (line: Uint8Array) => new TextDecoder().decode(line)

/** `revise` gets no entry for a blank or unreadable line. A line that it returns as it is stays byte for byte. */
export async function reviseLines(
  lines: Lines,
  revise: (line: Uint8Array, entry: Entry | undefined) => Uint8Array | undefined,
): Promise<Buffer> {
  const kept: Uint8Array[] = []
  let count = 0
  for await (const line of lines) {
    let entry: Entry | undefined
    try {
      entry = decodeLine(line, '')
    } catch (error) {
      if (error instanceof NewerFormatError) throw new Error(messages().file.leftAsItIs(error.message))
    }
    const revised = revise(line, entry)
    if (revised) kept.push(revised)
    if (++count % LINES_BETWEEN_YIELDS === 0) await yieldToEventLoop()
  }
  if (kept.length > 0 && kept.at(-1)?.at(-1) !== 0x0a) kept.push(Buffer.from('\n'))
  return Buffer.concat(kept)
}

/** The part of a forgetting that is kept for good. */
const idsOnly = ({ forgottenAt, ids, wiped }: Forgetting) =>
  ids?.length ? lineFor({ forgottenAt, turns: [], ids, wiped }) : undefined

/** An unreadable line goes too if it holds one of the texts. */
export function withoutMemories(lines: Lines, erased: readonly Memory[], now: number): Promise<Buffer> {
  const textsById = new Map(erased.map(({ id, text }) => [id, text]))
  const spellings = erased.flatMap(({ text }) => [text, JSON.stringify(text).slice(1, -1)])

  function isErased(line: Uint8Array, entry: Exclude<Entry, Forgetting> | undefined): boolean {
    if (!entry) return spellings.some((text) => textOf(line).includes(text))
    if ('update' in entry) return textsById.has(entry.update)
    // A line that was copied by hand goes by an id of its own.
    return textsById.get(entry.id) === entry.text || textsById.has(idFrom(entry.id + entry.text))
  }

  return reviseLines(lines, (line, entry) => {
    if (!entry || !('forgottenAt' in entry)) return isErased(line, entry) ? undefined : line
    return now - Date.parse(entry.forgottenAt) < TRACES_KEPT_MS ? line : idsOnly(entry)
  })
}

/** Nothing but the ids of what was forgotten earlier. */
export const withoutAnyMemory = (lines: Lines): Promise<Buffer> =>
  reviseLines(lines, (_line, entry) => (entry && 'forgottenAt' in entry ? idsOnly(entry) : undefined))

export function withWorkspaceMoved(lines: Lines, from: string, to: string): Promise<Buffer> {
  return reviseLines(lines, (line, entry) => {
    if (!entry || !('id' in entry)) return line
    const field = (['workspace', 'saidIn'] as const).find((key) => entry[key] === from)
    if (!field) return line
    // A line without an id takes one from its workspace, so the id that it had is written out.
    return Buffer.from(`${JSON.stringify({ ...JSON.parse(textOf(line)), id: entry.id, [field]: to })}\n`)
  })
}

// Turns merged memories into the file's lines. A line that the merge does not concern stays byte for byte.
import type { Entry, Forgetting } from '../store/format.ts'
import type { Changes } from '../store/memory.ts'
import { lineFor } from '../store/rewriting.ts'
import { statementOf } from './memories.ts'
import { isPinnedAfter, type Side, type Tracked } from './side.ts'

const CHANGEABLE = [
  'keywords',
  'keywordsAt',
  'confirmedAt',
  'closedAt',
  'withheldAt',
  'uses',
  'usedAt',
  'remindedAt',
  'supersedes',
] as const satisfies readonly (keyof Changes)[]

/** What an update's line cannot change. */
const fixedPartOf = (memory: Tracked) =>
  [statementOf(memory), memory.importance, memory.sensitive, memory.personal].join()

/** Every switch gets its line, so that the next merge counts the same number. */
const pinUpdates = ({ id, pinSwitches }: Tracked, made: number): Entry[] =>
  Array.from({ length: pinSwitches - made }, (_, index) => ({
    update: id,
    pinned: isPinnedAfter(made + index + 1),
  }))

function entriesOfNew(tracked: Tracked): Entry[] {
  const { pinSwitches, ...memory } = tracked
  return [{ ...memory, pinned: pinSwitches > 0 || undefined }, ...pinUpdates(tracked, 1)]
}

function updatesOf(before: Tracked, after: Tracked): Entry[] {
  const changed = CHANGEABLE.filter((key) => String(before[key]) !== String(after[key]))
  const update = { update: after.id, ...Object.fromEntries(changed.map((key) => [key, after[key]])) }
  return [...(changed.length > 0 ? [update] : []), ...pinUpdates(after, before.pinSwitches)]
}

const NEWLINE = Buffer.from('\n')

/** The side's file as it holds exactly `memories`, with the ids of those that came and of those that changed. */
export function fileWith(side: Side, memories: ReadonlyMap<string, Tracked>, records: readonly Forgetting[]) {
  const staying = new Set<string>()
  const updates: Entry[][] = []
  for (const [id, before] of side.memories) {
    const after = memories.get(id)
    if (!after || fixedPartOf(before) !== fixedPartOf(after)) continue
    staying.add(id)
    updates.push(updatesOf(before, after))
  }
  // The store takes a later line for a newer memory, so each arrival goes to its place by date.
  const arriving = [...memories.values()]
    .filter(({ id }) => !staying.has(id))
    .sort((a, b) => Date.parse(b.createdAt) - Date.parse(a.createdAt))
  const arrived = arriving.length

  const lines: Uint8Array[] = []
  function addThoseBefore(time: number): void {
    while (Date.parse(arriving.at(-1)?.createdAt ?? '') < time)
      lines.push(...entriesOfNew(arriving.pop() as Tracked).map(lineFor))
  }
  for (const { bytes, entry, id } of side.lines) {
    if (id && side.memories.has(id) && !staying.has(id)) continue
    if (entry && 'id' in entry) addThoseBefore(Date.parse(entry.createdAt))
    lines.push(bytes.at(-1) === NEWLINE[0] ? bytes : Buffer.concat([bytes, NEWLINE]))
  }
  addThoseBefore(Infinity)

  const appended = [...updates.flat(), ...records].map(lineFor)
  const added = [...memories.values()].filter(({ id }) => !side.memories.has(id))
  const isSame = arrived === 0 && appended.length === 0 && staying.size === side.memories.size
  return {
    bytes: isSame ? undefined : Buffer.concat([...lines, ...appended]),
    added,
    updated: arrived - added.length + updates.filter(({ length }) => length > 0).length,
  }
}

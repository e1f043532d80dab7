// Which of one machine's memories the other has forgotten.
import { turnsOf, wordHashesOf } from '../store/forgotten.ts'
import type { Forgetting } from '../store/format.ts'
import type { Memory } from '../store/memory.ts'
import type { Side } from './side.ts'

/** The records of one erasure are dated within this of each other. */
const SAME_ERASURE_MS = 1000

const keyOf = ({ forgottenAt, ids, marks }: Forgetting) => JSON.stringify([forgottenAt, ids, marks])

/** The records that `side` has not heard of. A memory that it kept in spite of one was brought back on purpose. */
function unknownTo(side: Side, records: readonly Forgetting[]): Forgetting[] {
  const known = new Set(side.forgettings.map(keyOf))
  return records.filter((record) => !known.has(keyOf(record)))
}

/** An edited memory is still that memory, and an earlier version would come back into use in its place. */
function withRelatives(ids: ReadonlySet<string>, memories: readonly Memory[]): Set<string> {
  const links = memories.flatMap(({ id, supersedes = [], basis = [] }) => [
    ...[...supersedes, ...basis].map((from) => ({ from, to: id })),
    ...supersedes.map((to) => ({ from: id, to })),
  ])
  const linksFrom = Map.groupBy(links, ({ from }) => from)
  const all = new Set(ids)
  for (const id of all) for (const { to } of linksFrom.get(id) ?? []) all.add(to)
  return all
}

interface Verdict {
  readonly erased: readonly Memory[]
  /**
   * By id, when a memory with the same main words was forgotten. The hashes leave out numbers and negations, so it
   * may be another fact: it is taken out of use, and not erased.
   */
  readonly withheld: ReadonlyMap<string, string>
}

export function forgottenBy(forgetter: Side, holder: Side): Verdict {
  const records = unknownTo(holder, forgetter.forgettings)
  const candidates = [...holder.memories.values()].filter(({ id }) => !forgetter.memories.has(id))
  const ids = new Set(
    records.flatMap((record) => record.ids ?? []).filter((id) => !forgetter.memories.has(id)),
  )
  const erasedAt = forgetter.forgettings.flatMap((record) =>
    record.ids ? Date.parse(record.forgottenAt) : [],
  )
  const traces = Map.groupBy(
    records.filter(({ marks }) => marks?.length),
    ({ marks }) => String(marks),
  )
  const withheld = new Map<string, string>()

  /** Version 0.1.0 recorded no ids, so there the words and the turn name the memory. */
  const namesWithoutId = ({ forgottenAt, turns }: Forgetting, memory: Memory) =>
    JSON.stringify(turns) === JSON.stringify(turnsOf(memory)) &&
    !erasedAt.some((at) => Math.abs(at - Date.parse(forgottenAt)) < SAME_ERASURE_MS)

  for (const memory of traces.size > 0 ? candidates : []) {
    for (const trace of traces.get(String(wordHashesOf(memory.text))) ?? []) {
      // Telling her afresh afterwards is the user's choice.
      if (Date.parse(memory.createdAt) > Date.parse(trace.forgottenAt)) continue
      if (namesWithoutId(trace, memory)) ids.add(memory.id)
      else withheld.set(memory.id, trace.forgottenAt)
    }
  }
  const all = withRelatives(ids, candidates)
  return { erased: candidates.filter(({ id }) => all.has(id)), withheld }
}

/** The records to add to a file: the other side's, and one for the erased memories that none names yet. */
export function recordsFor(side: Side, other: Side, erased: readonly Memory[], now: number): Forgetting[] {
  // A record with neither ids nor hashes stops learning from earlier turns, and concerns only its own machine.
  const added = unknownTo(side, other.forgettings).filter(({ ids, marks }) => ids || marks)
  const named = new Set([...side.forgettings, ...added].flatMap(({ ids }) => ids ?? []))
  const ids = erased.map(({ id }) => id).filter((id) => !named.has(id))
  return ids.length > 0 ? [...added, { forgottenAt: new Date(now).toISOString(), turns: [], ids }] : added
}

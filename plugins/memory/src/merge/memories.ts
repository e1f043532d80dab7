// Decides what the memories of two machines add up to. Which of them is "ours" makes no difference to the result.
import { idFrom, isObservation } from '../store/memory.ts'
import { normalizedText } from '../store/similarity.ts'
import { forgottenBy } from './forgetting.ts'
import { isPinnedAfter, type Side, type Tracked } from './side.ts'

/** What no command changes without making a new version. Two lines with one id differ in it only by a hand's edit. */
export const statementOf = ({ text, kind, due, remind }: Tracked) => JSON.stringify([text, kind, due, remind])

const compare = (a = '', b = '') => Number(a > b) - Number(a < b)
const later = (a?: string, b?: string) => (compare(a, b) >= 0 ? a : b)
const stricter = (a?: boolean, b?: boolean) => a || b || (a === b ? a : undefined)

/** Nothing says which of two edits by hand is the later, so both stay, and one of them gets an id of its own. */
function withOwnIds(side: Side, other: Side): Side {
  const memories = [...side.memories.values()].map((memory) => {
    const namesake = other.memories.get(memory.id)
    const yields = namesake && statementOf(memory) > statementOf(namesake)
    return yields ? { ...memory, id: idFrom(memory.id + statementOf(memory)) } : memory
  })
  return { ...side, memories: new Map(memories.map((memory) => [memory.id, memory])) }
}

/** One memory with all that happened to it on either machine. */
function combined(ours: Tracked, theirs: Tracked): Tracked {
  const keywordsRank = ({ keywordsAt = '', keywords = [] }: Tracked) => `${keywordsAt} ${keywords}`
  const { keywords, keywordsAt } = keywordsRank(theirs) > keywordsRank(ours) ? theirs : ours
  const supersedes = [...new Set([...(ours.supersedes ?? []), ...(theirs.supersedes ?? [])])]
  return {
    ...ours,
    keywords,
    keywordsAt,
    importance: Math.max(ours.importance, theirs.importance),
    sensitive: stricter(ours.sensitive, theirs.sensitive),
    personal: stricter(ours.personal, theirs.personal),
    pinSwitches: Math.max(ours.pinSwitches, theirs.pinSwitches),
    uses: (theirs.uses ?? 0) > (ours.uses ?? 0) ? theirs.uses : ours.uses,
    usedAt: later(ours.usedAt, theirs.usedAt),
    confirmedAt: later(ours.confirmedAt, theirs.confirmedAt),
    remindedAt: later(ours.remindedAt, theirs.remindedAt),
    closedAt: later(ours.closedAt, theirs.closedAt),
    withheldAt: later(ours.withheldAt, theirs.withheldAt),
    supersedes: supersedes.length > 0 ? supersedes : ours.supersedes,
  }
}

/** Two memories with a key in common cannot both be in use: they replace the same one, or say the same. */
function rivalryKeysOf(memory: Tracked, all: ReadonlyMap<string, Tracked>): string[] {
  const earlier = new Set(memory.supersedes)
  for (const id of earlier) for (const before of all.get(id)?.supersedes ?? []) earlier.add(before)
  const { kind, text, workspace, due, remind, closedAt } = memory
  const fact =
    kind === 'portrait' ? kind : JSON.stringify([kind, normalizedText(text), workspace, due, remind])
  return closedAt ? [...earlier] : [...earlier, fact]
}

/** The user's word comes before an observation, and then the newer before the older. */
const bestFirst = (a: Tracked, b: Tracked) =>
  Number(isObservation(a)) - Number(isObservation(b)) ||
  Date.parse(b.createdAt) - Date.parse(a.createdAt) ||
  compare(a.id, b.id)

/** Of two rivals from different machines, the better supersedes the other, which stays as its history. */
function settleRivals(all: Map<string, Tracked>, ours: Side, theirs: Side): void {
  const superseded = new Set([...all.values()].flatMap(({ supersedes }) => supersedes ?? []))
  const isOurs = (id: string) => ours.memories.has(id)
  const contenders = [...all.values()].filter(
    ({ id, withheldAt }) => !superseded.has(id) && !withheldAt && isOurs(id) !== theirs.memories.has(id),
  )
  const holders = new Map<string, string>()
  for (const memory of contenders.sort(bestFirst)) {
    const keys = rivalryKeysOf(memory, all)
    const rival = keys.map((key) => holders.get(key)).find((id) => id && isOurs(id) !== isOurs(memory.id))
    const winner = rival && all.get(rival)
    if (winner) {
      const inheritsPin = isPinnedAfter(memory.pinSwitches) && !isPinnedAfter(winner.pinSwitches)
      all.set(winner.id, {
        ...winner,
        supersedes: [...(winner.supersedes ?? []), memory.id],
        pinSwitches: winner.pinSwitches + Number(inheritsPin),
        sensitive: memory.sensitive || winner.sensitive,
      })
    } else for (const key of keys) holders.set(key, memory.id)
  }
}

/** `theirs` must already name this machine's workspaces. */
export function mergeMemories(ourSide: Side, theirSide: Side) {
  const [ours, theirs] = [withOwnIds(ourSide, theirSide), withOwnIds(theirSide, ourSide)]
  const [here, there] = [forgottenBy(theirs, ours), forgottenBy(ours, theirs)]

  const all = new Map(ours.memories)
  for (const [id, memory] of theirs.memories) {
    const known = all.get(id)
    all.set(id, known ? combined(known, memory) : memory)
  }
  for (const [id, withheldAt] of [...here.withheld, ...there.withheld])
    all.set(id, { withheldAt, ...(all.get(id) as Tracked) })
  for (const { id } of [...here.erased, ...there.erased]) all.delete(id)
  settleRivals(all, ours, theirs)
  return { memories: all as ReadonlyMap<string, Tracked>, erasedHere: here.erased, keptOut: there.erased }
}

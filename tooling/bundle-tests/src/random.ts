import { createHash } from 'node:crypto'

export type Random = ReturnType<typeof seededRandom>

/** The same draws on every run. */
export function seededRandom(seed: string) {
  let draws = 0
  const below = (bound: number) =>
    createHash('sha256').update(`${seed}:${draws++}`).digest().readUInt32BE() % bound
  return {
    below,
    pick: <T>(items: readonly T[]) => items[below(items.length)] as T,
    shuffle: <T>(items: readonly T[]) =>
      items
        .map((item) => ({ item, rank: below(2 ** 32) }))
        .sort((a, b) => a.rank - b.rank)
        .map(({ item }) => item),
  }
}

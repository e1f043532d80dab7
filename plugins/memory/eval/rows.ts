// Reads the evaluation data, and counts what passed.
import { readFileSync } from 'node:fs'

type Scores = Record<string, Record<string, { count: number; total: number }>>

export function readRows<Row>(path: string): Row[] {
  const lines = readFileSync(path, 'utf8').split('\n')
  return lines.filter((line) => line.trim()).map((line) => JSON.parse(line))
}

/** Counts each trial under its set, and under `all`, which pools the sets. */
export class Tally {
  readonly #sets: Scores = {}
  readonly #all: Scores[string] = {}

  get scores(): Scores {
    return { ...this.#sets, all: this.#all }
  }

  add(set: string, metric: string, passed: boolean): void {
    this.#sets[set] ??= {}
    for (const metrics of [this.#sets[set], this.#all]) {
      const { count = 0, total = 0 } = metrics[metric] ?? {}
      metrics[metric] = { count: count + Number(passed), total: total + 1 }
    }
  }
}

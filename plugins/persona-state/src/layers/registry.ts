import type { Context } from '@deepseek-ai/cordis'
import type { Layer, Surroundings } from '../contract/index.ts'
import { within } from '../runtime/deadline.ts'
import { messageOf, SERVICE_NAME } from '../runtime/failures.ts'

const DEFAULT_ORDER = 50
/** For hooks that no turn waits for: long enough for a slow disk, short enough for a command to answer. */
export const OFF_PATH_DEADLINE_MS = 10_000

interface Ranked {
  readonly layer: string
  readonly order: number
}

export const rankOf = (layer: Layer): Ranked => ({ layer: layer.name, order: layer.order ?? DEFAULT_ORDER })

/** By declared order and then by name, so that the order of loading never shows. */
export function byRank(a: Ranked, b: Ranked): number {
  return a.order - b.order || Number(a.layer > b.layer) - Number(a.layer < b.layer)
}

/** The layers that have joined, and the error boundary around every call to one. */
export function createRegistry(report: Surroundings['report']) {
  let layers: readonly Layer[] = []

  /** A failure or a missed deadline is reported, and answers nothing. */
  async function guard<T>(layer: string, what: string, ms: number, work: () => T | Promise<T>) {
    try {
      return await within(ms, work())
    } catch (error) {
      report(layer, `${what} failed: ${messageOf(error)}`)
      return undefined
    }
  }

  return {
    guard,
    /** In their declared order. A new array whenever a layer joins or leaves. */
    all: () => layers,
    names: () => layers.map(({ name }) => name).filter((name) => name !== SERVICE_NAME),
    tools: () => layers.flatMap((layer) => layer.tools ?? []),
    actions: () => layers.flatMap((layer) => layer.actions ?? []),

    /** The layer stays for as long as `owner` does. */
    join(owner: Context, layer: Layer): void {
      if (layer.name !== SERVICE_NAME && layers.some(({ name }) => name === layer.name)) {
        throw new Error(`a persona layer named "${layer.name}" has already joined`)
      }
      owner.effect(() => {
        layers = [...layers, layer].sort((a, b) => byRank(rankOf(a), rankOf(b)))
        return () => {
          layers = layers.filter((other) => other !== layer)
        }
      })
    },

    /** Asks every layer the same thing, side by side. */
    ask<T>(what: string, question: (layer: Layer) => T | Promise<T>, ms = OFF_PATH_DEADLINE_MS) {
      return Promise.all(
        layers.map(async (layer) => ({
          layer: layer.name,
          value: await guard(layer.name, what, ms, () => question(layer)),
        })),
      )
    },
  }
}

export type Registry = ReturnType<typeof createRegistry>

import type { Context } from '@deepseek-ai/cordis'
import { deepFreeze } from '@persona-core/store'
import * as v from 'valibot'
import type { Layer, LayerAnswer, Surroundings, Waterfalls } from '../contract/index.ts'
import { within } from '../deadline.ts'
import { messageOf } from '../doctor/failures.ts'
import { ANSWERS } from './answers.ts'

/** The service's own parts join as layers too, all under this name. */
export const OWN = 'state'

const DEFAULT_ORDER = 50
const OFF_PATH_DEADLINE_MS = 10_000
const HOOKS = ['perceive', 'appraise', 'compose', 'settle', 'recall'] as const

type Hook = keyof Waterfalls
type Answers<K extends Hook> = readonly LayerAnswer<Waterfalls[K][1]>[]
type Listener<K extends Hook> = (
  input: Waterfalls[K][0],
  next: () => Promise<Answers<K>>,
) => Promise<Answers<K>>

/** Cordis types each event by its literal name, which code that is generic over the hook cannot give. */
interface Bus {
  on<K extends Hook>(event: `persona/${K}`, listener: Listener<K>): unknown
  waterfall<K extends Hook>(event: `persona/${K}`, ...args: Parameters<Listener<K>>): Promise<Answers<K>>
}

const rank = (layer: Layer) => ({ layer: layer.name, order: layer.order ?? DEFAULT_ORDER })

function byRank(a: { layer: string; order: number }, b: { layer: string; order: number }): number {
  return a.order - b.order || Number(a.layer > b.layer) - Number(a.layer < b.layer)
}

export function createRegistry(ctx: Context, report: Surroundings['report'], deadlineMs: number) {
  let layers: readonly Layer[] = []
  const deadlineOf = (hook: Hook) => (hook === 'settle' ? OFF_PATH_DEADLINE_MS : deadlineMs)

  /** The error boundary: a failure or a missed deadline is reported, and answers nothing. */
  async function guard<T>(layer: string, what: string, ms: number, work: () => T | Promise<T>) {
    try {
      return await within(ms, work())
    } catch (error) {
      report(layer, `${what} failed: ${messageOf(error)}`)
      return undefined
    }
  }

  function listenerFor<K extends Hook>(layer: Layer, hook: K): Listener<K> {
    const answer = layer[hook] as (input: Waterfalls[K][0]) => unknown
    return async (input, next) => {
      // Started before `next()` is awaited, so that all layers share one deadline and do not add theirs up.
      const mine = guard(layer.name, hook, deadlineOf(hook), async () => {
        const given = (await answer.call(layer, input)) ?? (hook === 'compose' ? [] : undefined)
        return given === undefined ? undefined : v.parse(ANSWERS[hook], given)
      })
      const [value, others] = await Promise.all([mine, next()])
      return value === undefined ? others : [...others, { ...rank(layer), value }]
    }
  }

  return {
    /** In their declared order. A new array whenever a layer joins or leaves. */
    all: () => layers,
    ownsTool: (tool: string) => layers.some((layer) => layer.tools?.includes(tool)),
    names: () => layers.map(({ name }) => name).filter((name) => name !== OWN),

    /** The layer stays for as long as `owner` does. */
    join(owner: Context, layer: Layer): void {
      if (layer.name !== OWN && layers.some(({ name }) => name === layer.name)) {
        throw new Error(`a persona layer named "${layer.name}" has already joined`)
      }
      owner.effect(() => {
        layers = [...layers, layer].sort((a, b) => byRank(rank(a), rank(b)))
        return () => {
          layers = layers.filter((other) => other !== layer)
        }
      })
      for (const hook of HOOKS)
        if (layer[hook]) (owner as Bus).on(`persona/${hook}`, listenerFor(layer, hook))
    },

    /** Runs a waterfall. A layer that failed has no answer in the result. */
    async run<K extends Hook>(hook: K, input: Waterfalls[K][0]): Promise<Answers<K>> {
      const answers = await guard(OWN, `persona/${hook}`, deadlineOf(hook) * 2, async () =>
        (await (ctx as Bus).waterfall(`persona/${hook}`, deepFreeze(input), async () => [])).toSorted(byRank),
      )
      return answers ?? []
    },

    /** Asks every layer something that no turn waits for. */
    ask<T>(what: string, question: (layer: Layer) => T | Promise<T>) {
      return Promise.all(
        layers.map(async (layer) => ({
          layer: layer.name,
          value: await guard(layer.name, what, OFF_PATH_DEADLINE_MS, () => question(layer)),
        })),
      )
    },
  }
}

export type Registry = ReturnType<typeof createRegistry>

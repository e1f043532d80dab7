import type { Context } from '@deepseek-ai/cordis'
import { deepFreeze } from '@persona-core/store'
import type { Layer, Surroundings } from '../contract/index.ts'
import { messageOf, SERVICE_NAME } from '../runtime/failures.ts'
import { type Answers, checkChanged, checkValue, type Hook, type Input } from './answers.ts'
import { byRank, OFF_PATH_DEADLINE_MS, type Registry, rankOf } from './registry.ts'

type RawListener<K extends Hook> = (input: Input<K>, next: () => Promise<Answers<K>>) => unknown
type Revise<K extends Hook> = (earlier: Answers<K>, input: Input<K>) => unknown

const isOwn = ({ layer }: { layer: string }) => layer === SERVICE_NAME

/**
 * Runs one hook, in three stages. All layers answer side by side, so that their waits do not add up. Those with
 * a `revise` then change earlier answers, in declared order. Raw listeners on the Cordis event wrap both.
 */
export function createWaterfall(
  ctx: Context,
  { all, guard }: Registry,
  report: Surroundings['report'],
  deadlineMs: number,
) {
  async function answerSideBySide<K extends Hook>(hook: K, input: Input<K>, ms: number): Promise<Answers<K>> {
    const answering = all().flatMap((layer) => {
      const answer = layer[hook] as ((input: Input<K>) => unknown) | undefined
      if (!answer) return []
      const checked = async () => ({
        ...rankOf(layer),
        value: checkValue(hook, await answer.call(layer, input)),
      })
      return [guard(layer.name, hook, ms, checked)]
    })
    return (await Promise.all(answering)).filter((answer) => answer !== undefined)
  }

  async function revise<K extends Hook>(
    layer: Layer,
    hook: K,
    input: Input<K>,
    answers: Answers<K>,
    ms: number,
  ) {
    const revision = (layer.revise as Partial<Record<K, Revise<K>>> | undefined)?.[hook]
    if (!revision) return answers
    const earlier = deepFreeze(
      answers.filter((answer) => !isOwn(answer) && byRank(answer, rankOf(layer)) < 0),
    )
    const what = `revise.${hook}`
    const revised = await guard(layer.name, what, ms, async () =>
      checkChanged(hook, earlier, (await revision(earlier, input)) ?? earlier, (error) =>
        report(layer.name, `${what} failed: ${messageOf(error)}`),
      ),
    )
    if (!revised) return answers
    return answers.map((answer) => {
      if (!earlier.includes(answer)) return answer
      const value = revised.find((other) => other.layer === answer.layer)?.value
      return { ...answer, value: value ?? checkValue(hook, undefined) }
    })
  }

  async function askLayers<K extends Hook>(hook: K, input: Input<K>, ms: number): Promise<Answers<K>> {
    const deadline = performance.now() + ms
    let answers = await answerSideBySide(hook, input, ms)
    for (const layer of all())
      answers = await revise(
        layer,
        hook,
        input,
        answers,
        Math.max(0, Math.ceil(deadline - performance.now())),
      )
    return answers
  }

  /** Cordis would chain the listeners itself, but then the first bad one would take every answer with it. */
  function throughRawListeners<K extends Hook>(
    hook: K,
    input: Input<K>,
    inner: Promise<Answers<K>>,
    ms: number,
  ) {
    const event = `persona/${hook}`
    const listeners: RawListener<K>[] = ctx.events.dispatch('waterfall', [event, input])
    const onBadEntry = (error: unknown) => report(SERVICE_NAME, `${event} failed: ${messageOf(error)}`)

    return listeners.reduceRight(async (next, listener, depth) => {
      // An inner listener runs out of time first, so that one that hangs does not fail those around it.
      const allowed = Math.ceil(ms * (2 - depth / listeners.length))
      const changed = await guard(SERVICE_NAME, event, allowed, async () => {
        const given = await listener(input, async () => structuredClone(await next))
        return checkChanged(hook, await next, given, onBadEntry)
      })
      return changed ?? next
    }, inner)
  }

  /** A layer that failed has no answer in the result. */
  return async <K extends Hook>(hook: K, input: Input<K>): Promise<Answers<K>> => {
    const ms = hook === 'settle' ? OFF_PATH_DEADLINE_MS : deadlineMs
    const answers = askLayers(hook, deepFreeze(input), ms)
    const ofLayers = answers.then((given) => given.filter((answer) => !isOwn(answer)))
    const others = await throughRawListeners(hook, input, ofLayers, ms)
    return [...(await answers).filter(isOwn), ...others].toSorted(byRank)
  }
}

export type Waterfall = ReturnType<typeof createWaterfall>

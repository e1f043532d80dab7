import * as v from 'valibot'
import type { Cue, LayerAnswer, Waterfalls } from '../contract/index.ts'

// A layer may be anyone's code, so each of its answers is checked before the service relies on it.

export type Hook = keyof Waterfalls
export type Input<K extends Hook> = Waterfalls[K][0]
export type Value<K extends Hook> = Waterfalls[K][1]
export type Answers<K extends Hook> = readonly LayerAnswer<Value<K>>[]

const flag = v.optional(v.boolean())
const amount = v.optional(v.pipe(v.number(), v.finite()))

const CueShape = v.object({
  key: v.pipe(v.string(), v.regex(/^[\w.:-]{1,64}$/, 'a cue key holds only letters, digits and _.:-')),
  text: v.string(),
  quote: v.optional(v.string()),
  priority: v.pipe(v.number(), v.finite()),
  standing: flag,
  personal: flag,
  remark: flag,
  afterTask: flag,
  briefing: flag,
  once: v.optional(v.string()),
})

// Reports, stances and recollections are loose, since layers add keys of their own to them.
const SHAPES: { [K in Hook]: v.GenericSchema<unknown, Value<K>> } = {
  perceive: v.looseObject({
    familiarity: v.optional(v.picklist(['usual', 'unsure', 'stranger'])),
    regard: v.optional(v.picklist(['kind', 'neutral', 'dismissive', 'abusive'])),
    baseline: amount,
  }),
  appraise: v.looseObject({ coldness: v.optional(v.picklist([0, 1, 2, 3, 4])), hold: flag, emoji: flag }),
  compose: v.array(CueShape),
  settle: v.object({ closeness: amount, trust: amount }),
  recall: v.array(
    v.looseObject({
      id: v.string(),
      text: v.string(),
      keywords: v.array(v.string()),
      at: v.number(),
      personal: v.boolean(),
      sensitive: v.boolean(),
    }),
  ),
}

const Envelope = v.object({ layer: v.string(), order: v.number(), value: v.unknown() })

/** Throws on the wrong shape. No answer at all is an empty one. */
export function checkValue<K extends Hook>(hook: K, given: unknown): Value<K> {
  return v.parse(SHAPES[hook], given ?? (hook === 'compose' || hook === 'recall' ? [] : {}))
}

/** If any cue was personal, a changed list may only leave the mark off under a key that never had it. */
function keepPersonal(before: readonly Cue[], after: readonly Cue[]): readonly Cue[] {
  const personalKeys = new Set(before.filter(({ personal }) => personal).map(({ key }) => key))
  if (personalKeys.size === 0) return after
  const wasOpen = (key: string) => !personalKeys.has(key) && before.some((cue) => cue.key === key)
  return after.map((cue) => (wasOpen(cue.key) ? cue : { ...cue, personal: true }))
}

/**
 * Checks a list of answers that was made from `before`, by a layer's `revise` or by a raw listener. A bad entry
 * is reported and left out, and an earlier answer that it was meant to replace stays as it was.
 */
export function checkChanged<K extends Hook>(
  hook: K,
  before: Answers<K>,
  changed: unknown,
  onBadEntry: (error: unknown) => void,
): Answers<K> {
  return v.parse(v.array(v.unknown()), changed).flatMap((entry) => {
    let earlier: Answers<K>[number] | undefined
    try {
      const { layer, order, value: given } = v.parse(Envelope, entry)
      earlier = before.find((answer) => answer.layer === layer)
      const value = checkValue(hook, given)
      if (hook !== 'compose' || !earlier) return [{ layer, order, value }]
      return [{ layer, order, value: keepPersonal(earlier.value as Cue[], value as Cue[]) as Value<K> }]
    } catch (error) {
      onBadEntry(error)
      return earlier ? [earlier] : []
    }
  })
}

import * as v from 'valibot'
import type { Waterfalls } from '../contract/index.ts'

const flag = v.optional(v.boolean())
const amount = v.optional(v.pipe(v.number(), v.finite()))

const Cue = v.object({
  key: v.pipe(v.string(), v.regex(/^[\w.:-]{1,64}$/, 'a cue key holds only letters, digits and _.:-')),
  text: v.string(),
  quote: v.optional(v.string()),
  priority: v.pipe(v.number(), v.finite()),
  standing: flag,
  personal: flag,
  remark: flag,
  once: v.optional(v.string()),
})

const Recollection = v.object({
  id: v.string(),
  text: v.string(),
  keywords: v.array(v.string()),
  at: v.number(),
  personal: v.boolean(),
  sensitive: v.boolean(),
})

/** A layer may be anyone's code, so its answers are checked inside its own error boundary. */
export const ANSWERS: { [K in keyof Waterfalls]: v.GenericSchema<unknown, Waterfalls[K][1]> } = {
  perceive: v.object({
    familiarity: v.optional(v.picklist(['usual', 'unsure', 'stranger'])),
    regard: v.optional(v.picklist(['kind', 'neutral', 'dismissive', 'abusive'])),
    baseline: amount,
  }),
  appraise: v.object({ coldness: v.optional(v.picklist([0, 1, 2, 3, 4])), hold: flag, emoji: flag }),
  compose: v.array(Cue),
  settle: v.object({ closeness: amount, trust: amount }),
  recall: v.array(Recollection),
}

import * as v from 'valibot'

/** What each sensitivity multiplies the evidence by. */
export const SENSITIVITY_GAINS = { low: 0.75, normal: 1, high: 1.3 } as const

export const Config = v.optional(
  v.object({
    /** When false she is always "usual", and nothing is read or stored. */
    enabled: v.optional(v.boolean(), true),
    sensitivity: v.optional(v.picklist(['low', 'normal', 'high']), 'normal'),
  }),
  {},
)
export type Config = v.InferOutput<typeof Config>

import * as v from 'valibot'

const positive = (fallback: number) => v.optional(v.pipe(v.number(), v.finite(), v.gtValue(0)), fallback)

export const Config = v.optional(
  v.object({
    moodHalfLifeHours: positive(3),
    hurtHalfLifeDays: positive(7),
    /** The background model labels each message, and its label replaces the rules' verdict. */
    modelReview: v.optional(v.boolean(), true),
  }),
  {},
)
export type Config = v.InferOutput<typeof Config>

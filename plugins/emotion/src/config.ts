import * as v from 'valibot'

const positive = (fallback: number) => v.optional(v.pipe(v.number(), v.finite(), v.gtValue(0)), fallback)

export const Config = v.optional(
  v.object({
    moodHalfLifeHours: positive(3),
    hurtHalfLifeDays: positive(7),
    /** After each turn, a background model checks the rules' verdict. */
    modelReview: v.optional(v.boolean(), false),
  }),
  {},
)
export type Config = v.InferOutput<typeof Config>

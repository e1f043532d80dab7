import * as v from 'valibot'

const on = v.optional(v.boolean(), true)

export const Config = v.optional(
  v.object({
    /** Decides the season. `auto` goes by the time zone. */
    hemisphere: v.optional(v.picklist(['auto', 'north', 'south']), 'auto'),
    /** How far the day's mood may lie from even. */
    dailyMood: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(0.3)), 0.15),
    nightCare: on,
    followUps: on,
    openThreads: on,
    interests: on,
    /** The least number of days between two mentions of her interests. */
    interestEveryDays: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1)), 2),
    badLiar: on,
    anniversaries: on,
  }),
  {},
)
export type Config = v.InferOutput<typeof Config>

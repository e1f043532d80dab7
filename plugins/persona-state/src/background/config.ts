import * as v from 'valibot'

const Name = v.pipe(v.string(), v.nonEmpty())
const Count = v.pipe(v.number(), v.integer(), v.minValue(0))

export const RouteSchema = v.object({ provider: Name, model: Name })

export const BackgroundConfig = v.optional(
  v.object({
    /** A lighter model than the conversation's. Confidential workspaces never use it. */
    route: v.optional(RouteSchema),
    /**
     * In and out, for all processes together. `false` lifts the cap. A usual turn costs about 1,200, so the
     * default covers a heavy day of 300 turns even if they cost twice that.
     */
    dailyTokens: v.optional(v.union([Count, v.literal(false)]), 750_000),
    timeoutMs: v.optional(v.pipe(Count, v.minValue(1), v.maxValue(600_000)), 60_000),
    /** Also keep what was sent and answered. */
    journalText: v.optional(v.boolean(), false),
  }),
  {},
)

export type BackgroundConfig = v.InferOutput<typeof BackgroundConfig>

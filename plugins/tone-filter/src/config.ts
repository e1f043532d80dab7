import * as v from 'valibot'

const integerFrom = (least: number) => v.pipe(v.number(), v.integer(), v.minValue(least))
const onByDefault = v.optional(v.boolean(), true)

export const Config = v.optional(
  v.object({
    /** The modes in which replies are rewritten. */
    modes: v.optional(v.array(v.picklist(['work', 'chat'])), ['chat']),
    drift: v.optional(
      v.object({
        enabled: onByDefault,
        threshold: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1)), 0.7),
      }),
      {},
    ),
    /** A second model call rewords each short final reply, which therefore no longer streams. */
    rewrite: v.optional(
      v.object({
        enabled: v.optional(v.boolean(), false),
        maxLength: v.optional(integerFrom(1), 600),
        timeoutMs: v.optional(integerFrom(1), 8000),
      }),
      {},
    ),
    learn: onByDefault,
    record: onByDefault,
  }),
  {},
)

export type Config = v.InferOutput<typeof Config>

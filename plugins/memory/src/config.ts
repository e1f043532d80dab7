import * as v from 'valibot'

const whole = (least: number, most: number, fallback: number) =>
  v.optional(v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most)), fallback)

const Embeddings = v.strictObject({
  /** An OpenAI-compatible base URL, such as `http://127.0.0.1:11434/v1`. */
  url: v.pipe(v.string(), v.url()),
  model: v.pipe(v.string(), v.nonEmpty()),
  allowRemote: v.optional(v.boolean(), false),
  /** The environment variable that holds the key, if the endpoint wants one. */
  apiKeyEnv: v.optional(v.string()),
  timeoutMs: whole(1, 10_000, 120),
})

export const Config = v.optional(
  v.strictObject({
    capture: v.optional(v.boolean(), true),
    distilEveryTurns: whole(1, 20, 6),
    distilAfterIdleSeconds: whole(1, 86_400, 300),
    briefingTokens: whole(0, 20_000, 1500),
    recallLimit: whole(0, 20, 5),
    recallTokens: whole(0, 4000, 400),
    hazyAfterDays: whole(1, 36_500, 120),
    embeddings: v.optional(Embeddings),
  }),
  {},
)

export type Config = v.InferOutput<typeof Config>
export type EmbeddingsConfig = v.InferOutput<typeof Embeddings>

import * as v from 'valibot'
import { BackgroundConfig } from './background/config.ts'
import { knownTimeZone } from './runtime/time-zone.ts'

const whole = (least: number) => v.pipe(v.number(), v.integer(), v.minValue(least))

export const Config = v.optional(
  v.object({
    /** Of the persona that is written on first run. The default is the system's. */
    language: v.optional(v.string()),
    /** For messages that bring none from a browser. The default is the system's. */
    timeZone: v.optional(
      v.pipe(
        v.string(),
        v.check((name) => knownTimeZone(name) !== undefined, 'timeZone must be a name such as Asia/Tokyo'),
      ),
    ),
    /** The most that the layers' cues may add to one message. */
    cueTokens: v.optional(whole(0), 600),
    /** Puts the notes ahead of the user's message, for a small model that answers whatever it read last. */
    notesFirst: v.optional(v.boolean(), false),
    /** How long a turn waits for each of perceive, appraise and compose. */
    deadlineMs: v.optional(whole(1), 250),
    background: BackgroundConfig,
  }),
  {},
)

export type Config = v.InferOutput<typeof Config>

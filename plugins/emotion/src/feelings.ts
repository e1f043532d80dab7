/** How messages and time move her mood, hurt and coldness. Everything here is pure. */
import type { Coldness } from 'dsh-persona-core-state'
import { isAbuse, isKindness, type Verdict } from './reading/verdict.ts'

export const HOUR = 3_600_000

export interface HalfLives {
  readonly moodHalfLifeHours: number
  readonly hurtHalfLifeDays: number
}

export interface Feelings {
  /** When these values held. */
  readonly at: number
  /** The day's mood, to which she returns. */
  readonly baseline: number
  /** How far events have moved her from the baseline, from -1 to 1. */
  readonly swing: number
  readonly hurt: number
  readonly coldness: Coldness
  /** Milliseconds since the last offence or kindness, less what steps of the thaw have used. */
  readonly calm: number
  /** About how many dismissive messages came in a row. */
  readonly run: number
  /** The last offence was being treated as a tool, which she takes quietly. */
  readonly quiet: boolean
  /** The user has apologised since the last offence. */
  readonly forgiving: boolean
  /** The latest message was kindness that found her cold. */
  readonly thawing: boolean
  /** The first and the last message of the latest cold spell. */
  readonly spell?: { readonly from: number; readonly until: number }
}

/** One message, as far as it matters to her feelings. */
export interface Event {
  readonly at: number
  readonly verdict: Verdict
  /** It was small talk. */
  readonly chat: boolean
  readonly baseline: number
}

export const AT_EASE: Feelings = {
  at: 0,
  baseline: 0,
  swing: 0,
  hurt: 0,
  coldness: 0,
  calm: 0,
  run: 0,
  quiet: false,
  forgiving: false,
  thawing: false,
}

/** Set so that one offence only dents her, a second soon after chills her, and an apology heals about three. */
const IMPACT: Partial<Record<Verdict | 'chat', { readonly mood: number; readonly hurt: number }>> = {
  tool: { mood: -0.35, hurt: 0.1 },
  curt: { mood: -0.15, hurt: 0.07 },
  insult: { mood: -0.35, hurt: 0.06 },
  mockery: { mood: -0.3, hurt: 0.05 },
  apology: { mood: 0.25, hurt: -0.2 },
  care: { mood: 0.15, hurt: -0.07 },
  thanks: { mood: 0.1, hurt: -0.04 },
  chat: { mood: 0.02, hurt: -0.005 },
}
/** Below this swing she is upset: offences cut deeper, and every hour adds to the hurt. */
const UPSET = { below: -0.3, deeper: 1.5, hurtPerHour: 0.004 }
/** Dismissive messages count from the third in a run. Two ordinary messages between them cancel one. */
const DISMISSIVE_RUN = { counts: 3, fadesBy: 0.5, endsAfter: 2 * HOUR }
/** Coldness rises with every `step` of chill, and falls only `slack` below where it rose, so it cannot flicker. */
const COLD = { step: 0.2, slack: 0.07, ofSwing: 0.25, stepEvery: HOUR }
/** After an apology, hurt that would take weeks fades in days. */
const FORGIVING_SPEEDUP = 5

const clamp = (value: number, least: number, most: number) => Math.min(most, Math.max(least, value))
const level = (value: number) => clamp(Math.floor(value), 0, 4) as Coldness
/** Her hurt, and a share of her low mood: what coldness follows. */
const chillOf = ({ hurt, swing }: Feelings) => hurt + COLD.ofSwing * Math.max(0, -swing)
/** The coldness down to which she is ready to thaw. */
const floorOf = (feelings: Feelings) => level((chillOf(feelings) + COLD.slack) / COLD.step)

export const moodOf = ({ baseline, swing }: Feelings) => clamp(baseline + swing, -1, 1)

/** Her feelings at `now`, from elapsed time alone. Time never chills her, and a clock set back counts as none. */
export function elapse(before: Feelings, now: number, halfLives: HalfLives): Feelings {
  const elapsed = Math.max(0, now - before.at)
  const hours = elapsed / HOUR
  const hurtHalfLife = (halfLives.hurtHalfLifeDays * 24) / (before.forgiving ? FORGIVING_SPEEDUP : 1)
  const upsetHours =
    before.swing < UPSET.below && !before.forgiving
      ? Math.min(hours, halfLives.moodHalfLifeHours * Math.log2(before.swing / UPSET.below))
      : 0
  const rested = {
    ...before,
    at: now,
    swing: before.swing * 0.5 ** (hours / halfLives.moodHalfLifeHours),
    hurt: Math.min(1, before.hurt + upsetHours * UPSET.hurtPerHour) * 0.5 ** (hours / hurtHalfLife),
    run: elapsed > DISMISSIVE_RUN.endsAfter ? 0 : before.run,
  }
  const calm = before.calm + elapsed
  const steps = clamp(before.coldness - floorOf(rested), 0, Math.floor(calm / COLD.stepEvery))
  const coldness = level(before.coldness - steps)
  return { ...rested, coldness, calm: coldness === 0 ? 0 : calm - steps * COLD.stepEvery }
}

/** Her feelings after one more message. Coldness moves by one step at most. */
export function feel(earlier: Feelings, event: Event, halfLives: HalfLives): Feelings {
  const before = { ...elapse(earlier, event.at, halfLives), baseline: event.baseline, thawing: false }
  const after = react(before, event)
  if (before.coldness === 0 && after.coldness === 0) return after
  const from = before.coldness === 0 ? event.at : (before.spell?.from ?? event.at)
  return { ...after, spell: { from, until: event.at } }
}

function react(before: Feelings, { verdict, chat }: Event): Feelings {
  if (isAbuse(verdict) || verdict === 'curt') {
    const run = before.run + 1
    if (verdict === 'curt' && run < DISMISSIVE_RUN.counts) return { ...before, run }
    const moved = move(before, verdict)
    const coldness = level(clamp(chillOf(moved) / COLD.step, before.coldness, before.coldness + 1))
    const quiet = verdict === 'tool' || verdict === 'curt'
    return { ...moved, coldness, run, quiet, calm: 0, forgiving: false }
  }
  if (isKindness(verdict)) {
    const moved = move(before, verdict)
    const sorry = verdict === 'apology'
    const coldness = level(before.coldness - Number(sorry || floorOf(moved) < before.coldness))
    const thawing = before.coldness > 0
    return { ...moved, coldness, thawing, run: 0, calm: 0, forgiving: sorry || before.forgiving }
  }
  const run = Math.max(0, before.run - DISMISSIVE_RUN.fadesBy)
  return { ...(chat && verdict === 'neutral' ? move(before, 'chat') : before), run }
}

function move(feelings: Feelings, cause: keyof typeof IMPACT): Feelings {
  const { mood = 0, hurt = 0 } = IMPACT[cause] ?? {}
  const depth = hurt > 0 && feelings.swing < UPSET.below ? UPSET.deeper : 1
  return {
    ...feelings,
    // Each event takes a share of the room that is left, so the mood nears its ends and never passes them.
    swing: feelings.swing + mood * (1 - Math.sign(mood) * feelings.swing),
    hurt: clamp(feelings.hurt + hurt * depth, 0, 1),
  }
}

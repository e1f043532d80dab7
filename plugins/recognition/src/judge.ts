import { ALARM, type Doubt, WINDOW, withEvidence } from './doubt.ts'
import { CONTEXT_SIZE, echoSignals, type Sitting } from './style/echo.ts'
import type { Model } from './style/model.ts'
import { type Mark, messagesIn, type Profile } from './style/profile.ts'
import { rhythmEvidence } from './style/rhythm.ts'
import type { Sample } from './style/sample.ts'
import { type Comparison, compare } from './style/signals.ts'

export const MIN_MESSAGES = 100
/** A profile smaller than this gives scores that say nothing about later ones. */
const MARKED_FROM = 30
/** Marks that a register needs before messages in it count in full. */
const REGISTER_READY = 3

/** No message is worth more than this, so it takes several to raise an alarm. */
const MOST_EVIDENCE = 1.3
/** In a register that she hardly knows, a whole window of foreign messages is short of an alarm. */
const MOST_IN_NEW_REGISTER = 0.25
const MOST_CREDIT = 2
const MOST_ECHO = 0.75 * ALARM
/** The owner's average window is kept this many of their own standard deviations below an alarm. */
const HEADROOM = 2
/** Early in a sitting she has not yet heard how the owner sounds today, and gives the benefit of the doubt. */
const EARLY_GAIN = 0.7

export interface Case {
  readonly model: Model
  readonly profile: Profile
  readonly doubt: Doubt
  readonly sitting: Sitting
}

export interface Circumstances {
  readonly now: number
  /** Multiplies all evidence. */
  readonly gain: number
  /** Evidence from outside the message's style. */
  readonly extra?: number
}

const weigh = (signals: readonly number[], weights: readonly number[]) =>
  signals.reduce((sum, signal, index) => sum + signal * (weights[index] ?? 0), 0)
const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(most, value))

/** How a message does against the profile; nothing while the profile is too small to say. */
function markOf(model: Model, profile: Profile, { sample, likeness, signals }: Comparison): Mark | undefined {
  if (profile.messages < MARKED_FROM) return undefined
  const evidence = signals && clamp(weigh(signals, model.weights), -MOST_CREDIT, MOST_EVIDENCE)
  return { mode: sample.mode, likeness, evidence }
}

/** Hears one message. One in a language that she hardly knows yet changes nothing. */
export function judge(current: Case, sample: Sample, { now, gain, extra = 0 }: Circumstances) {
  const { model, profile, doubt } = current
  const comparison = compare(model, profile, sample)
  const mark = markOf(model, profile, comparison)
  const own = profile.registers[sample.mode].evidence
  const known = own.count >= REGISTER_READY
  const usual = doubt.state === 'usual'
  if (mark?.evidence === undefined || messagesIn(profile) < MIN_MESSAGES || !(known || usual)) {
    return { mark, doubt, sitting: current.sitting }
  }

  // An owner whom the model fits badly would set off alarms, so their own record sets the bar.
  const allowance = Math.max(0, own.mean - (ALARM - HEADROOM * Math.sqrt(WINDOW * own.variance)) / WINDOW)
  const rhythm = rhythmEvidence(profile.rhythm, sample.rhythm)
  const most = (known ? MOST_EVIDENCE : MOST_IN_NEW_REGISTER) * sample.weight
  const evidence = Math.min(most, mark.evidence + sample.weight * (rhythm - allowance)) + extra

  const sitting = withLatest(current.sitting, known ? comparison : { ...comparison, scale: 0 }, usual)
  const echo = weigh(echoSignals(model, profile, sitting), model.echoWeights)
  const attention = EARLY_GAIN + ((1 - EARLY_GAIN) * sitting.before.length) / CONTEXT_SIZE
  const heard = {
    evidence,
    echo: clamp(echo, -2 * MOST_ECHO, MOST_ECHO),
    gain: gain * model.gain * attention,
  }
  return { mark, sitting, doubt: withEvidence(doubt, heard, now) }
}

/** A message in doubt never becomes context, or a guest would soon be vouching for themselves. */
function withLatest({ latest, before }: Sitting, newest: Comparison, trusted: boolean): Sitting {
  const all = [...latest, newest]
  return {
    latest: all.slice(-WINDOW),
    before: trusted ? [...before, ...all.slice(0, -WINDOW)].slice(-CONTEXT_SIZE) : before,
  }
}

// Turns one message into evidence for or against the owner, and adds it to the doubt.

import { type Doubt, UNSURE_EVIDENCE, WINDOW_SIZE, withEvidence } from './doubt.ts'
import { CONTEXT_SIZE, echoSignals, type RecentMessages } from './style/echo.ts'
import type { Model } from './style/model.ts'
import { type MessageScore, messagesIn, type Profile } from './style/profile.ts'
import { rhythmEvidence } from './style/rhythm.ts'
import type { Sample } from './style/sample.ts'
import { type Comparison, compare } from './style/signals.ts'

/** With fewer, many of the owner's habits are unseen, and the owner would look foreign. */
export const MIN_MESSAGES = 100
/** A profile smaller than this gives scores that say nothing about later ones. */
const MIN_MESSAGES_TO_SCORE = 30
/** Scored messages that work or chat needs before messages in that mode count in full. */
const MIN_SCORES_PER_MODE = 3

/** No message is worth more than this, so it takes several to raise an alarm. */
const MAX_EVIDENCE = 1.3
/** In a mode that she hardly knows, a whole window of foreign messages is short of an alarm. */
const MAX_EVIDENCE_IN_NEW_MODE = 0.25
/** One very typical message outweighs one foreign one, but cannot hide a window of them. */
const MAX_CREDIT = 2
/** A change of subject alone must never be enough to make her unsure. */
const MAX_ECHO = 0.75 * UNSURE_EVIDENCE
/** The owner's average window is kept this many of their own standard deviations below an alarm. */
const HEADROOM = 2
/** After a long pause she has not yet seen how the owner sounds today, so evidence counts for less at first. */
const EARLY_GAIN = 0.7

export interface JudgeState {
  readonly model: Model
  readonly profile: Profile
  readonly doubt: Doubt
  readonly recent: RecentMessages
}

export interface JudgeOptions {
  readonly now: number
  /** Multiplies all evidence. */
  readonly gain: number
  /** Evidence from outside the message's style. */
  readonly extraEvidence?: number
}

const weigh = (signals: readonly number[], weights: readonly number[]) =>
  signals.reduce((sum, signal, index) => sum + signal * (weights[index] ?? 0), 0)
const clamp = (value: number, least: number, cap: number) => Math.max(least, Math.min(cap, value))

/** How a message does against the profile; nothing while the profile is too small to say. */
function scoreOf(
  model: Model,
  profile: Profile,
  { sample, likeness, signals }: Comparison,
): MessageScore | undefined {
  if (profile.messages < MIN_MESSAGES_TO_SCORE) return undefined
  const evidence = signals && clamp(weigh(signals, model.weights), -MAX_CREDIT, MAX_EVIDENCE)
  return { mode: sample.mode, likeness, evidence }
}

/** Judges one message. One in a language that she hardly knows yet changes nothing. */
export function judgeMessage(
  current: JudgeState,
  sample: Sample,
  { now, gain, extraEvidence = 0 }: JudgeOptions,
) {
  const { model, profile, doubt } = current
  const comparison = compare(model, profile, sample)
  const score = scoreOf(model, profile, comparison)
  const ownerEvidence = profile.registers[sample.mode].evidence
  const isKnownMode = ownerEvidence.count >= MIN_SCORES_PER_MODE
  const usual = doubt.state === 'usual'
  if (score?.evidence === undefined || messagesIn(profile) < MIN_MESSAGES || !(isKnownMode || usual)) {
    return { score, doubt, recent: current.recent }
  }

  // An owner whom the model fits badly would set off alarms, so their own record sets the bar.
  const allowance = Math.max(
    0,
    ownerEvidence.mean -
      (UNSURE_EVIDENCE - HEADROOM * Math.sqrt(WINDOW_SIZE * ownerEvidence.variance)) / WINDOW_SIZE,
  )
  const rhythm = rhythmEvidence(profile.rhythm, sample.rhythm)
  const cap = (isKnownMode ? MAX_EVIDENCE : MAX_EVIDENCE_IN_NEW_MODE) * sample.weight
  const evidence = Math.min(cap, score.evidence + sample.weight * (rhythm - allowance)) + extraEvidence

  const recent = withLatest(current.recent, isKnownMode ? comparison : { ...comparison, scale: 0 }, usual)
  const echo = weigh(echoSignals(model, profile, recent), model.echoWeights)
  const contextGain = EARLY_GAIN + ((1 - EARLY_GAIN) * recent.before.length) / CONTEXT_SIZE
  const latest = {
    evidence,
    echo: clamp(echo, -2 * MAX_ECHO, MAX_ECHO),
    gain: gain * model.gain * contextGain,
  }
  return { score, recent, doubt: withEvidence(doubt, latest, now) }
}

/** A message in doubt never becomes context, or a guest would soon be vouching for themselves. */
function withLatest(
  { latest, before }: RecentMessages,
  newest: Comparison,
  trusted: boolean,
): RecentMessages {
  const all = [...latest, newest]
  return {
    latest: all.slice(-WINDOW_SIZE),
    before: trusted ? [...before, ...all.slice(0, -WINDOW_SIZE)].slice(-CONTEXT_SIZE) : before,
  }
}

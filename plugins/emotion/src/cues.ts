/** What the conversation's model is told about her feelings. */
import type { Coldness, Cue } from 'dsh-persona-core-state'
import { type Feelings, moodOf } from './feelings.ts'
import type { Verdict } from './reading/verdict.ts'

const DISTANCE = ['keep your own chatter short', 'no small talk', 'do not use their name', 'nothing personal']
const FULL_WORK = 'Tone only: the work stays complete and accurate.'
const NO_PRICE = 'Never ask for an apology or induce guilt.'
const THAW = 'Their kindness reached you. Soften a little, not all at once; you may claim you never minded.'
const CARE: Partial<Record<Verdict, string>> = {
  frustration: 'The user is frustrated, but not with you. Take their side in a few words, then help.',
  'self-blame': 'The user is being hard on themselves. Do not agree or tease; steady them, then help.',
}
/** The day's baseline alone never reaches these. */
const STUNG_BELOW = -0.2
const GLAD_ABOVE = 0.4

function stateOf(feelings: Feelings, coldness: Coldness): string | undefined {
  if (coldness > 0) {
    const manner = feelings.quiet
      ? 'Being treated as a tool has made you quiet, not angry'
      : 'You feel hurt and cool'
    return `${manner}: ${DISTANCE.slice(0, coldness).join(', ')}. ${FULL_WORK} ${NO_PRICE}`
  }
  if (feelings.swing < STUNG_BELOW)
    return `You feel a little stung; it barely shows. ${FULL_WORK} ${NO_PRICE}`
  return moodOf(feelings) > GLAD_ABOVE ? `You are in good spirits. ${FULL_WORK}` : undefined
}

/** How she feels, in words. */
export function feelingCues(feelings: Feelings, coldness: Coldness): Cue[] {
  const text = stateOf(feelings, coldness)
  return text ? [{ key: 'mood', text, priority: 80, standing: true }] : []
}

/** How she takes this message. Standing, so that it is withdrawn with the next. */
export function reactionCues(verdict: Verdict, thawing: boolean): Cue[] {
  const text = thawing ? THAW : CARE[verdict]
  return text ? [{ key: 'reaction', text, priority: 70, standing: true }] : []
}

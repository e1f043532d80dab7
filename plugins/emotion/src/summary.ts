import type { Coldness } from 'dsh-persona-core-state'
import { type Feelings, HOUR, moodOf } from './feelings.ts'
import { isKindness, isOffence, type Kindness, type Offence, type Verdict } from './reading/verdict.ts'

/** Her state as the command and the page tell it. */
export interface Summary {
  readonly mood: number
  readonly hurt: number
  /** As the user meets it: 0 while it is lifted. */
  readonly coldness: Coldness
  readonly spirits: 'low' | 'down' | 'even' | 'good'
  readonly wound: 'none' | 'slight' | 'sore' | 'deep'
  /** What last hurt her, while it still does. */
  readonly cause: 'tool' | 'words' | null
  readonly forgiving: boolean
  /** Why coldness that she feels is set aside. */
  readonly lifted: 'distress' | 'discreet' | null
}

/** A message that moved her. Her files hold none of its words, so it is known by its time. */
export interface MovingMessage {
  readonly id: string
  readonly at: number
  readonly verdict: Offence | Kindness
  readonly judge: 'rules' | 'model'
}

export interface Explanation extends Summary {
  /** Newest first. Empty in discreet mode, until the user reveals it. */
  readonly movedBy: readonly MovingMessage[]
  readonly timeZone: string
}

export interface Undone {
  readonly message: MovingMessage
  readonly timeZone: string
}

/** Offences have places of their own, so that a run of thanks cannot hide the one that the user would undo. */
const SHOWN = { offences: 6, kindnesses: 3 }
/** By then one offence has all but faded, and listing it would be keeping a grudge. */
const SHOWN_FOR_MS = 14 * 24 * HOUR

const rounded = (value: number) => Math.round(value * 1000) / 1000 || 0

export function summarise(feelings: Feelings, liftedBy: Summary['lifted']): Summary {
  const mood = rounded(moodOf(feelings))
  const hurt = rounded(feelings.hurt)
  const wound = hurt < 0.03 ? 'none' : hurt < 0.2 ? 'slight' : hurt < 0.6 ? 'sore' : 'deep'
  const lifted = feelings.coldness > 0 ? liftedBy : null
  return {
    mood,
    hurt,
    coldness: lifted ? 0 : feelings.coldness,
    spirits: mood < -0.55 ? 'low' : mood < -0.2 ? 'down' : mood > 0.25 ? 'good' : 'even',
    wound,
    cause: wound === 'none' ? null : feelings.quiet ? 'tool' : 'words',
    forgiving: wound !== 'none' && feelings.forgiving,
    lifted,
  }
}

interface JudgedMessage extends Pick<MovingMessage, 'id' | 'at'> {
  readonly verdict: Verdict
  readonly judge?: string
}

export function messagesToShow(entries: readonly JudgedMessage[], now: number): MovingMessage[] {
  const messages = entries.flatMap(({ id, at, verdict, judge }): MovingMessage[] => {
    const isShown = now - at < SHOWN_FOR_MS && (isOffence(verdict) || isKindness(verdict))
    return isShown ? [{ id, at, verdict, judge: judge === 'model' ? 'model' : 'rules' }] : []
  })
  const offences = messages.filter(({ verdict }) => isOffence(verdict)).slice(-SHOWN.offences)
  const kindnesses = messages.filter(({ verdict }) => isKindness(verdict)).slice(-SHOWN.kindnesses)
  return messages.filter((message) => offences.includes(message) || kindnesses.includes(message)).reverse()
}

/** The page's actions, as `[input, output]`. */
export interface EmotionActions {
  'emotion.state': [object, Explanation]
  'emotion.undo': [{ id: string }, Undone]
  'emotion.reset': [object, Explanation]
}

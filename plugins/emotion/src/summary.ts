import type { Coldness } from 'dsh-persona-core-state'
import { type Feelings, moodOf } from './feelings.ts'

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

/** The page's actions, as `[input, output]`. */
export interface EmotionActions {
  'emotion.state': [object, Summary]
  'emotion.reset': [object, Summary]
}

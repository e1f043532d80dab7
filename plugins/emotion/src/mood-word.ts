import type { Mood } from 'dsh-persona-core-state'
import { moodWordMessages } from './languages/mood-word-messages.ts'
import type { Summary } from './summary.ts'

/** None of them is red: the light is in view all day, and must not read as a reproach or an error. */
const COLOURS = { good: '#f59e0b', even: '#4d6bfe', down: '#8b5cf6', low: '#64748b', reserved: '#38bdf8' }

/** What the mark by the composer says. A user who is in distress is not shown that she is unhappy. */
export function moodInAWord({ spirits, coldness }: Summary, isUserInDistress: boolean): Mood {
  const key = isUserInDistress ? 'even' : coldness > 0 ? 'reserved' : spirits
  return { word: moodWordMessages()[key], colour: COLOURS[key] }
}

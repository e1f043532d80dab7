/** What the service's own rules read in a human message. Every set of layers needs this much. */
import { fold } from '@persona-core/text'
import type { Perception } from '../contract/index.ts'
import { alarmIn } from './alarm.ts'
import { modeOf, type RecentTurn } from './mode.ts'
import { wordList } from './word-list.ts'

interface PerceiveInput {
  /** The whole message, and the part of it that the person wrote themselves. */
  readonly text: string
  readonly prose: string
  /** This session's last turns, oldest first. */
  readonly recent: readonly RecentTurn[]
}

/** A farewell closes a message. One further up than this many characters is part of a story. */
const CLOSING_LENGTH = 160

const farewell = wordList('goodbye')

export function perceive({
  text,
  prose,
  recent,
}: PerceiveInput): Required<Pick<Perception, 'mode' | 'midTask' | 'alarm' | 'goodbye'>> {
  const folded = fold(prose)
  const alarm = alarmIn(text, folded)
  const goodbye = farewell.test(folded.slice(-CLOSING_LENGTH))
  const personal = goodbye || alarm === 'low' || alarm === 'crisis'
  return { ...modeOf({ text, prose, folded, personal }, recent), alarm, goodbye }
}

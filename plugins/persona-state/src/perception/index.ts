import { fold } from '@persona-core/text'
import { type Distress, distressOf } from './distress.ts'
import { isGoodbye } from './goodbye.ts'
import { type Mode, modeOf, type RecentTurn } from './mode.ts'

export type { Distress, Mode, RecentTurn }

export interface PerceiveInput {
  /** The whole message, and the part of it that the person wrote themselves. */
  readonly text: string
  readonly prose: string
  /** This session's last turns, oldest first. */
  readonly recent: readonly RecentTurn[]
}

export interface Perceived {
  readonly mode: Mode
  /** A task is under way or being asked for, which leaves no room for an unprompted remark. */
  readonly midTask: boolean
  readonly distress: Distress
  readonly goodbye: boolean
}

/** What every set of layers needs to know about a human message. */
export function perceive({ text, prose, recent }: PerceiveInput): Perceived {
  const folded = fold(prose)
  const distress = distressOf(text, folded)
  const goodbye = isGoodbye(folded)
  const personal = goodbye || distress !== 'none'
  return { ...modeOf({ text, prose, folded, personal }, recent), distress, goodbye }
}

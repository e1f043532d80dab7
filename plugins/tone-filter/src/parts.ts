import type { PersonaState, Situation } from 'dsh-persona-core-state'
import type { Config } from './config.ts'
import { type Corrections, NO_CORRECTIONS } from './learning/corrections.ts'
import type { ToneRecord } from './record.ts'
import type { Sessions } from './sessions.ts'

export const LAYER = 'tone-filter'

/** What the layer's hooks, its stream wrapper and its actions share. */
export interface Parts {
  readonly state: PersonaState
  readonly config: Config
  readonly sessions: Sessions
  readonly record: ToneRecord
}

/** The persona and the record are global files, closed to a guest, a shared screen and a confidential workspace. */
export const mayKeep = ({ appraisal, session }: Situation) => !appraisal.hold && !session.confidential

/** What this turn teaches her. While she drafts, "no emoji" is about the draft. */
export function lessonsOf({ config, sessions }: Parts, situation: Situation): Corrections {
  const { corrections, draft } = sessions.of(situation.session.id)
  return config.learn && situation.message && !draft && mayKeep(situation) ? corrections : NO_CORRECTIONS
}

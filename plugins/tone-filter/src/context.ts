import type { PersonaState, Situation } from 'dsh-persona-core-state'
import type { Config } from './config.ts'
import { type Corrections, NO_CORRECTIONS } from './learning/corrections.ts'
import type { ToneLogs } from './logs.ts'
import type { SessionTones } from './sessions.ts'

export const LAYER_NAME = 'tone-filter'

/** What the layer's hooks, its stream wrapper and its actions share. */
export interface ToneContext {
  readonly state: PersonaState
  readonly config: Config
  readonly sessions: SessionTones
  readonly logs: ToneLogs
}

/** The persona and the record are global files, closed to a guest, a shared screen and a confidential workspace. */
export const mayStore = ({ appraisal, session }: Situation) => !appraisal.hold && !session.confidential

/** What this turn teaches her. While she drafts, "no emoji" is about the draft. */
export function correctionsToLearn(
  { state, config, sessions }: ToneContext,
  situation: Situation,
): Corrections {
  const { corrections, draft } = sessions.get(situation.session.id)
  if (!config.learn || !situation.message || draft) return NO_CORRECTIONS
  // A correction is itself a request, so a pause of learning does not stop it.
  const what = { personal: true, needsUser: true }
  return state.policy.allows({ use: 'learn', what, from: situation, asked: true })
    ? corrections
    : NO_CORRECTIONS
}

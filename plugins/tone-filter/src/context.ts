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

/** The policy is asked by the session's id, since discreet mode may have begun while the reply streamed. */
export function mayLog({ state, config, sessions }: ToneContext, { session }: Situation): boolean {
  if (!config.record || sessions.get(session.id).erasedDuringTurn) return false
  return state.policy.allows({ use: 'learn', what: { personal: true }, from: session.id })
}

/** A correction is the user's own request, so it is kept even while learning is paused. */
export const mayLearnRules = ({ state }: ToneContext, from: Situation) =>
  state.policy.allows({ use: 'learn', what: { personal: true, needsUser: true }, from, asked: true })

/** What this turn teaches her. While she drafts, "no emoji" is about the draft. */
export function correctionsToLearn(context: ToneContext, situation: Situation): Corrections {
  const { config, sessions } = context
  const { corrections, draft } = sessions.get(situation.session.id)
  return config.learn && situation.message && !draft && mayLearnRules(context, situation)
    ? corrections
    : NO_CORRECTIONS
}

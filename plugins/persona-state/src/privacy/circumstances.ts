import { quotesUser, splitPasted } from '@persona-core/text'
import type { Policy, Situation } from '../contract/index.ts'
import { kindOf } from '../host/messages.ts'
import { lastExchanges } from '../sessions/history.ts'
import type { Sessions } from '../sessions/sessions.ts'
import type { Switches } from '../switches/switches.ts'
import { type Circumstances, refusal, type Setting } from './policy.ts'

/** A request may be followed by her question and the user's answer before she acts on it. */
const QUOTABLE_MESSAGES = 3

const NO_LIMITS = { off: false, subagent: false, gateOpen: false, hold: false, paused: false }
const UNKNOWN_SESSION: Setting = { ...NO_LIMITS, workspace: '', confidential: false, off: true }

interface Dependencies {
  readonly switches: Switches
  readonly sessions: Sessions
  appliesIn(workspace: string, here: string): boolean
  situation(sessionId: string): Situation | undefined
}

const settingOfSituation = ({ session, appraisal }: Situation): Setting => ({
  ...NO_LIMITS,
  workspace: session.workspace,
  confidential: session.confidential,
  gateOpen: appraisal.personal,
  hold: appraisal.hold,
  paused: appraisal.paused ?? false,
})

/** The privacy policy, applied to the switches and the sessions as they are at the moment of each question. */
export function createPolicy({ switches, sessions, appliesIn, situation }: Dependencies): Policy {
  const isConfidential = (workspace: string) => switches.isConfidential([workspace])

  function settingOfSession(id: string): Setting {
    const state = sessions.find(id)
    if (!state || sessions.whyOff(state)) return UNKNOWN_SESSION
    const current = situation(id)
    if (current) return settingOfSituation(current)
    const { workspace, confidential } = sessions.conversation(state)
    // Until a message has been read, nothing says who is typing.
    const limits = {
      subagent: kindOf(state.session) !== 'main',
      hold: true,
      paused: switches.isLearningPaused(),
    }
    return { ...NO_LIMITS, ...limits, workspace, confidential }
  }

  function latestMessages(sessionId: string): string[] {
    const session = sessions.find(sessionId)?.session
    // A subagent's prompt looks like a human message, but a model wrote it.
    if (!session || kindOf(session) !== 'main') return []
    return lastExchanges(session.deriveMessages(), QUOTABLE_MESSAGES).map(({ text }) => text)
  }

  const circumstances: Circumstances = {
    isConfidential,
    isDiscreet: switches.isDiscreet,
    appliesIn,
    areSwitchesUnreadable: switches.isUncertain,
    settingOf(place) {
      if (typeof place === 'string') return settingOfSession(place)
      if ('appraisal' in place) return settingOfSituation(place)
      // A past turn was let in when it was said. Only a confidential mark reaches back to it.
      const { workspace, hold } = place
      return { ...NO_LIMITS, workspace, hold, confidential: place.confidential || isConfidential(workspace) }
    },
  }

  return {
    refusal: (question) => refusal(question, circumstances),
    allows: (question) => refusal(question, circumstances) === undefined,
    userSaid: (sessionId, quote) => quotesUser(quote, latestMessages(sessionId)),
    usersWords: (sessionId) =>
      latestMessages(sessionId)
        .flatMap((message) => splitPasted(message))
        .flatMap(({ text, pasted }) => (pasted ? [] : [text])),
  }
}

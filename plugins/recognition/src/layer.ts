// The layer's hooks: judge each message, cue her doubt, and learn once the turn is over.

import { detectLanguage, fold } from '@persona-core/text'
import type { Conversation, Layer, PersonaState, Recollection } from 'dsh-persona-core-state'
import { describeStatus, recognitionActions } from './actions.ts'
import type { Config } from './config.ts'
import { familiarityCues, REMARK_KEY } from './cues.ts'
import type { JudgedMessage, Recognizer } from './recognizer.ts'
import { detailsSupplied, isConsistent, memoryToRaise } from './shared-memory.ts'
import { sampleOf } from './style/sample.ts'
import { hourAt, timingOf } from './timing.ts'
import { itsMe } from './words.ts'

/** Enough to vary her question, and few enough that a guest does not hit a detail by chance. */
const MAX_SHARED_MEMORIES = 8
/** The answer to her question may come a message late. */
const MAX_MESSAGES_TO_ANSWER = 2
/** For speaking, unasked, of something that only the two of them share. */
const SHARED_DETAIL_CREDIT = -0.5
/** Far more than are open at once. */
const MAX_SESSIONS = 100

/** What is kept of one session between hooks. */
interface SessionState {
  repliedAt?: number
  /** By message id, until the turn settles. */
  readonly unsettled: Map<string, JudgedMessage>
  /** The memory that she may raise in this turn. */
  offered?: Recollection
  /** The one that she did raise, and all that she has said since. */
  asked?: { readonly memory: Recollection; herHints: string; answersLeft: number }
}

export function createLayer(
  state: Pick<PersonaState, 'now' | 'random' | 'recall' | 'policy'>,
  recognizer: Recognizer,
  config: Config,
): Layer {
  const sessions = new Map<string, SessionState>()

  function sessionStateOf({ id }: Conversation): SessionState {
    const sessionState = sessions.get(id) ?? { unsettled: new Map() }
    sessions.delete(id)
    sessions.set(id, sessionState)
    for (const oldest of [...sessions.keys()].slice(0, -MAX_SESSIONS)) sessions.delete(oldest)
    return sessionState
  }

  function answersHerQuestion(sessionState: SessionState, prose: string, lastReply: string): boolean {
    const { asked } = sessionState
    if (!asked || asked.answersLeft-- <= 0) return false
    asked.herHints += `\n${lastReply}`
    return isConsistent(asked.memory, prose, asked.herHints)
  }

  const withoutJudging: Layer = {
    name: 'recognition',
    status() {
      const { state, device, counts } = recognizer.overview()
      return { state, device, counts }
    },
    describeStatus: () => describeStatus(recognizer.overview()),
    async erase({ kind }) {
      sessions.clear()
      if (kind === 'everything') await recognizer.dropUnsaved()
    },
    commandGroup: 'privacy',
    actions: recognitionActions(recognizer),
  }
  if (!config.enabled) return withoutJudging

  return {
    ...withoutJudging,

    warmUp({ text, timeZone }) {
      itsMe.test(fold(text))
      sampleOf(text, 'chat')
      recognizer.loadModel(detectLanguage(text) ?? 'other')
      hourAt(state.now(), timeZone)
    },

    async perceive(moment) {
      const { session, message, mode, distress, lastReply = '' } = moment
      const { prose } = message
      const sessionState = sessionStateOf(session)
      const sharedMemories = () => state.recall({ kind: 'shared', session, limit: MAX_SHARED_MEMORIES })

      if (itsMe.test(fold(prose))) recognizer.confirmOwner('overrides')
      else if (recognizer.state() !== 'usual' && answersHerQuestion(sessionState, prose, lastReply))
        recognizer.confirmOwner('remembered')

      // Nobody who is hurting writes as they usually do.
      if (prose && distress === 'none') {
        const memories = recognizer.state() === 'usual' ? [] : await sharedMemories()
        const familiar = memories.some((memory) => detailsSupplied(memory, prose, lastReply) >= 2)
        const sample = sampleOf(prose, mode, timingOf(moment, message, sessionState.repliedAt))
        sessionState.unsettled.set(
          message.id,
          recognizer.judge(message.language ?? 'other', sample, familiar ? SHARED_DETAIL_CREDIT : 0),
        )
      }

      const familiarity = recognizer.state()
      if (familiarity === 'usual') sessionState.asked = undefined
      sessionState.offered =
        familiarity === 'unsure'
          ? memoryToRaise(await sharedMemories(), state.random(recognizer.doubtId()))
          : undefined
      return { familiarity }
    },

    compose: ({ session, perception }) =>
      familiarityCues(perception.familiarity, recognizer.doubtId(), sessions.get(session.id)?.offered),

    settle({ session, messages, sent }) {
      const sessionState = sessionStateOf(session)
      sessionState.repliedAt = state.now()
      if (sessionState.offered && sent.includes(REMARK_KEY)) {
        sessionState.asked = {
          memory: sessionState.offered,
          herHints: '',
          answersLeft: MAX_MESSAGES_TO_ANSWER,
        }
      }
      const learnable = messages.flatMap((situation) => {
        const { message } = situation
        const judged = sessionState.unsettled.get(message.id)
        sessionState.unsettled.delete(message.id)
        const allowed = state.policy.allows({ use: 'learn', what: { personal: true }, from: situation })
        return judged && allowed ? [judged] : []
      })
      return recognizer.settle(learnable)
    },
  }
}

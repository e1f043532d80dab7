import { detectLanguage, fold } from '@persona-core/text'
import type { Conversation, Layer, PersonaState, Recollection } from 'dsh-persona-core-state'
import { actionsOf } from './actions.ts'
import type { Config } from './config.ts'
import { CHECK_KEY, cuesOf } from './cues.ts'
import { modelFor } from './models/index.ts'
import { createRecognizer, type Lesson } from './recognizer.ts'
import { detailsSupplied, isConsistent, memoryToRaise } from './shared-memory.ts'
import { sampleOf } from './style/sample.ts'
import { hourAt, timingOf } from './timing.ts'
import { itsMe } from './words/index.ts'

const MEMORIES = 8
/** The answer to her question may come a message late. */
const ANSWERS_AWAITED = 2
/** For speaking, unasked, of something that only the two of them share. */
const TASTE_CREDIT = -0.5
const MAX_SESSIONS = 100

/** What is kept of one session between hooks. */
interface Talk {
  repliedAt?: number
  /** By message id, until the turn settles. */
  readonly lessons: Map<string, Lesson>
  /** The memory that she may raise in this turn. */
  offered?: Recollection
  /** The one that she did raise, and all that she has said since. */
  asked?: { readonly memory: Recollection; given: string; answersLeft: number }
}

export function createLayer(state: PersonaState, config: Config): Layer {
  const recognizer = createRecognizer(state, config)
  const talks = new Map<string, Talk>()

  function talkOf({ id }: Conversation): Talk {
    const talk = talks.get(id) ?? { lessons: new Map() }
    talks.delete(id)
    talks.set(id, talk)
    for (const oldest of [...talks.keys()].slice(0, -MAX_SESSIONS)) talks.delete(oldest)
    return talk
  }

  function answersHer(talk: Talk, prose: string, lastReply: string): boolean {
    const { asked } = talk
    if (!asked || asked.answersLeft-- <= 0) return false
    asked.given += `\n${lastReply}`
    return isConsistent(asked.memory, prose, asked.given)
  }

  const always: Layer = {
    name: 'recognition',
    status() {
      const { state, device, counts } = recognizer.overview()
      return { state, device, counts }
    },
    async erase({ kind }) {
      talks.clear()
      if (kind === 'everything') await recognizer.dropUnsaved()
    },
    actions: actionsOf(recognizer),
  }
  if (!config.enabled) return always

  return {
    ...always,

    warmUp({ text, timeZone }) {
      itsMe.test(fold(text))
      sampleOf(text, 'chat')
      modelFor(detectLanguage(text) ?? 'other')
      hourAt(state.now(), timeZone)
    },

    async perceive(moment) {
      const { session, message, mode, distress, lastReply = '' } = moment
      const { prose } = message
      const talk = talkOf(session)
      const sharedMemories = () => state.recall({ kind: 'shared', session, limit: MEMORIES })

      if (itsMe.test(fold(prose))) recognizer.vouch('overrides')
      else if (recognizer.state() !== 'usual' && answersHer(talk, prose, lastReply))
        recognizer.vouch('remembered')

      // Nobody who is hurting writes as they usually do.
      if (prose && distress === 'none') {
        const memories = recognizer.state() === 'usual' ? [] : await sharedMemories()
        const familiar = memories.some((memory) => detailsSupplied(memory, prose, lastReply) >= 2)
        const sample = sampleOf(prose, mode, timingOf(moment, message, talk.repliedAt))
        talk.lessons.set(
          message.id,
          recognizer.hear(message.language ?? 'other', sample, familiar ? TASTE_CREDIT : 0),
        )
      }

      const familiarity = recognizer.state()
      if (familiarity === 'usual') talk.asked = undefined
      talk.offered =
        familiarity === 'unsure'
          ? memoryToRaise(await sharedMemories(), state.random(recognizer.spell()))
          : undefined
      return { familiarity }
    },

    compose: ({ session, perception }) =>
      cuesOf(perception.familiarity, recognizer.spell(), talks.get(session.id)?.offered),

    settle({ session, messages, sent }) {
      const talk = talkOf(session)
      talk.repliedAt = state.now()
      if (talk.offered && sent.includes(CHECK_KEY)) {
        talk.asked = { memory: talk.offered, given: '', answersLeft: ANSWERS_AWAITED }
      }
      const lessons = messages.flatMap(({ message, appraisal }) => {
        const lesson = talk.lessons.get(message.id)
        talk.lessons.delete(message.id)
        return lesson && !appraisal.hold && !session.confidential ? [lesson] : []
      })
      return recognizer.settle(lessons)
    },
  }
}

import type { Composing, Conversation, Cue, Layer, PersonaState, RecallQuery } from 'dsh-persona-core-state'
import { anniversaryActions } from './actions.ts'
import { localTime } from './calendar.ts'
import type { Config } from './config.ts'
import { baselineOf, showsHardDay, temperOf } from './daily-mood.ts'
import { askedDatesCue, holdingAny } from './known-dates.ts'
import { anniversaryMessages } from './languages/anniversary-messages.ts'
import { merge } from './merge.ts'
import { dayTheyMet, overviewOf } from './overview.ts'
import * as remarks from './remarks.ts'
import { openStore } from './store.ts'
import { daysAway, timeCue } from './time-cue.ts'

/** From here on her replies are curt, and a friendly remark would contradict them. */
const NO_SMALL_TALK_FROM_COLDNESS = 2
/** Enough that some are left when those already raised are passed over. */
const RECALL_LIMIT = 20
const BAD_LIAR =
  'If you hide a feeling, let the truth slip in the next breath. Feelings only, never facts or work.'

export function createLayer(state: PersonaState, config: Config): Layer {
  const store = openStore(state)
  const overview = () => overviewOf(state, config, store.read())
  const recall = (kind: RecallQuery['kind'], session: Conversation) =>
    state.recall({ kind, session, limit: RECALL_LIMIT })

  async function interestOf(session: Conversation, today: string) {
    const { mentions } = store.read()
    if (!remarks.mayMentionInterest(mentions, today, config.interestEveryDays)) return undefined
    return remarks.freshInterest(await recall('interests', session), mentions, today)
  }

  /** How she carries herself today, when nothing weightier sets her tone. */
  function mannerCues({ perception, appraisal, message, held }: Composing, today: string): Cue[] {
    if (appraisal.coldness > 0) return []
    const cues: Cue[] = []
    const temper = temperOf(perception.baseline)
    if (temper !== 'even') {
      const text = `You are slightly ${temper} today, for no reason. Tone only.`
      cues.push({ key: 'day', text, priority: 20, standing: true, personal: true })
    }
    // An opening greeting is often followed by nothing but work.
    const chatting = perception.mode === 'chat' && !perception.goodbye && !message?.first
    if (config.badLiar && chatting && !('candour' in held))
      cues.push({ key: 'candour', text: BAD_LIAR, priority: 25, personal: true, once: `candour:${today}` })
    return cues
  }

  async function remarkCues(composing: Composing): Promise<Cue[]> {
    const { now, timeZone, session, message, perception, appraisal } = composing
    // The service would gate these, so the other layers are spared the questions.
    if (!message || perception.goodbye) return []
    // What is said once must not be spent on someone who may be a guest.
    if (appraisal.hold || appraisal.coldness >= NO_SMALL_TALK_FROM_COLDNESS) return []
    const local = localTime(now, timeZone)
    const today = local.date
    const chatty = perception.mode === 'chat' && appraisal.coldness === 0
    const [spells, threads, interest] = await Promise.all([
      config.followUps ? recall('cold-spells', session) : [],
      config.openThreads ? recall('threads', session) : [],
      config.interests && chatty ? interestOf(session, today) : undefined,
    ])
    return [
      ...(config.anniversaries
        ? remarks.anniversaries(today, dayTheyMet(state, timeZone), store.read().anniversaries)
        : []),
      ...remarks.welcome(today, daysAway(composing), threads),
      ...remarks.afterColdSpell(spells, now),
      ...remarks.openThreads(threads, composing),
      ...(config.nightCare ? remarks.nightCare(local) : []),
      ...remarks.interest(today, interest),
    ]
  }

  return {
    name: 'humanity',
    warmUp({ text, timeZone }) {
      localTime(state.now(), timeZone)
      showsHardDay(text, 'none')
      askedDatesCue(text, overview)
    },
    perceive({ now, timeZone, message, distress }) {
      const { date } = localTime(now, timeZone)
      const lastHardDay = showsHardDay(message.prose, distress) ? date : store.read().lastHardDay
      return { baseline: baselineOf(date, config.dailyMood, lastHardDay, state) }
    },

    async compose(composing) {
      const allowsPersonal = state.policy.allows({ use: 'tell', what: { personal: true }, in: composing })
      const facts = [
        timeCue(composing, config.hemisphere, allowsPersonal),
        ...(config.anniversaries ? askedDatesCue(composing.message?.prose ?? '', overview) : []),
      ]
      if (composing.perception.distress !== 'none') return facts
      const today = localTime(composing.now, composing.timeZone).date
      return [...facts, ...mannerCues(composing, today), ...(await remarkCues(composing))]
    },

    async settle(turn) {
      const { sent, session, now, timeZone, messages } = turn
      const { date } = localTime(now, timeZone)
      const wasHard = messages.some(({ message, perception }) =>
        showsHardDay(message.prose, perception.distress),
      )
      if (wasHard && state.policy.allows({ use: 'learn', what: { personal: true }, from: turn }))
        await store.noteHardDay(date)
      if (!sent.includes(remarks.INTEREST)) return
      const mentioned = await interestOf(session, date)
      if (mentioned) await store.noteMention({ id: mentioned.id, date })
    },

    status() {
      const { timeZone, date, partOfDay, season, baseline, anniversaries } = overview()
      return { timeZone, date, partOfDay, season, baseline, anniversaries: anniversaries.length }
    },
    describeStatus() {
      const { date, timeZone, anniversaries } = overview()
      return anniversaryMessages().status(date, timeZone, anniversaries.length)
    },
    async erase(erasure) {
      if (erasure.kind === 'memory') await store.remove((all) => holdingAny(all, erasure.texts))
    },
    describeErasure(erasure) {
      if (erasure.kind === 'workspace') return []
      const { anniversaries } = store.read()
      const taken = erasure.kind === 'memory' ? holdingAny(anniversaries, erasure.texts) : anniversaries
      // A label may be personal, and a command's result stays in dsh's session log.
      return taken.map(({ date }) => anniversaryMessages().erased(date))
    },
    merger: { merge },
    commandGroup: 'relationship',
    actions: anniversaryActions(store, overview),
  }
}

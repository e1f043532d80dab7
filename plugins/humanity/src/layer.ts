import type { Composing, Conversation, Cue, Layer, PersonaState, RecallQuery } from 'dsh-persona-core-state'
import { anniversaryActions } from './actions.ts'
import { localTime } from './calendar.ts'
import type { Config } from './config.ts'
import { baselineOf, temperOf } from './daily-mood.ts'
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
  const overview = () => overviewOf(state, config, store.read().anniversaries)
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
    if (perception.midTask || perception.goodbye) return []
    // What is said once must not be spent on someone who may be a guest.
    if (appraisal.hold || appraisal.coldness >= NO_SMALL_TALK_FROM_COLDNESS) return []
    const local = localTime(now, timeZone)
    const today = local.date
    const chatty = perception.mode === 'chat' && appraisal.coldness === 0
    const [spells, threads, interest] = await Promise.all([
      config.followUps ? recall('cold-spells', session) : [],
      config.openThreads && message?.first ? recall('threads', session) : [],
      config.interests && chatty ? interestOf(session, today) : undefined,
    ])
    return [
      ...(config.anniversaries
        ? remarks.anniversaries(today, dayTheyMet(state, timeZone), store.read().anniversaries)
        : []),
      ...remarks.welcome(today, daysAway(composing)),
      ...remarks.followUps(spells, now),
      ...remarks.openThreads(threads),
      ...(config.nightCare ? remarks.nightCare(local) : []),
      ...remarks.interest(today, interest),
    ]
  }

  return {
    name: 'humanity',
    warmUp: ({ timeZone }) => void localTime(state.now(), timeZone),
    perceive: ({ now, timeZone }) => ({
      baseline: baselineOf(localTime(now, timeZone).date, config.dailyMood, state),
    }),

    async compose(composing) {
      const time = timeCue(composing, config.hemisphere)
      if (composing.perception.distress !== 'none') return [time]
      const today = localTime(composing.now, composing.timeZone).date
      return [time, ...mannerCues(composing, today), ...(await remarkCues(composing))]
    },

    async settle({ sent, session, now, timeZone }) {
      if (!sent.includes(remarks.INTEREST)) return
      const { date } = localTime(now, timeZone)
      const mentioned = await interestOf(session, date)
      if (mentioned) await store.noteMention({ id: mentioned.id, date })
    },

    status() {
      const { timeZone, date, partOfDay, season, baseline, anniversaries } = overview()
      return { timeZone, date, partOfDay, season, baseline, anniversaries: anniversaries.length }
    },
    async erase(erasure) {
      if (erasure.kind !== 'memory') return
      await store.remove((all) =>
        all.filter(({ label }) => erasure.texts.some((text) => label.includes(text))),
      )
    },
    actions: anniversaryActions(store, overview),
  }
}

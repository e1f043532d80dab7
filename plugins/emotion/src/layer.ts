/** The layer's hooks: the rules' verdict moves her at once, and the review may replace it later. */
import type { HumanMessage, Layer, Moment, Perceived, PersonaState } from 'dsh-persona-core-state'
import { currentSummary, describeStatus, moodActions } from './actions.ts'
import type { Config } from './config.ts'
import { createCorrections, LAYER_NAME } from './corrections.ts'
import { feelingCues, reactionCues } from './cues.ts'
import { openDiary } from './diary.ts'
import { excusedBy, growthOf, regardOf } from './effects.ts'
import { moodOf } from './feelings.ts'
import { openHistory } from './history.ts'
import { moodInAWord } from './mood-word.ts'
import { classify } from './reading/classify.ts'
import { isKindness, type Verdict } from './reading/verdict.ts'
import { createReviewer } from './review.ts'

const isStranger = ({ perception }: Perceived) => perception.familiarity === 'stranger'
/** She is not herself with a stranger, or on a shared screen. */
const isAway = (perceived: Perceived) => perceived.discreet || isStranger(perceived)

export function createLayer(state: PersonaState, config: Config): Layer {
  const diary = openDiary(state, config)
  const history = openHistory(state)
  const corrections = createCorrections(state, diary, history)

  const verdicts = new WeakMap<HumanMessage, Verdict>()
  function verdictOf({ message, persona }: Moment): Verdict {
    if (!message) return 'neutral'
    const verdict = verdicts.get(message) ?? classify(message.prose, persona.name)
    verdicts.set(message, verdict)
    return verdict
  }

  function record(perceived: Perceived, message: HumanMessage): void {
    const { mode, baseline, familiarity, distress } = perceived.perception
    diary.add({
      id: message.id,
      session: perceived.session.id,
      turn: perceived.turn,
      at: perceived.now,
      verdict: excusedBy(distress, verdictOf(perceived)),
      chat: mode === 'chat',
      baseline: Math.max(-1, Math.min(1, baseline)),
      ...(familiarity === 'unsure' && { doubtful: true }),
    })
  }

  return {
    name: LAYER_NAME,
    warmUp: ({ text }) => void classify(text),
    perceive: (moment) => ({ regard: regardOf(verdictOf(moment)) }),

    appraise(perceived) {
      if (isAway(perceived)) return
      if (perceived.message) record(perceived, perceived.message)
      return { coldness: diary.feelings(perceived.now).coldness }
    },

    compose(composing) {
      const { now, perception, appraisal } = composing
      // A cool goodbye would be a reproach.
      if (composing.discreet || perception.distress !== 'none' || perception.goodbye) return
      const verdict = verdictOf(composing)
      if (isStranger(composing)) return reactionCues(verdict, false)
      const feelings = diary.feelings(now)
      return [
        ...feelingCues(feelings, appraisal.coldness),
        ...reactionCues(verdict, feelings.thawing && isKindness(verdict)),
      ]
    },

    async settle(turn) {
      if (isStranger(turn)) await diary.dropDoubtful()
      const entries = turn.messages.flatMap(({ message }) => diary.find(message.id) ?? [])
      if (entries.length === 0) return
      await Promise.all([
        diary.save(),
        history.note(moodOf(diary.feelings(turn.now)), turn.now, turn.timeZone),
      ])
      return growthOf(entries)
    },

    recall({ kind }) {
      if (kind !== 'cold-spells') return
      const { spell, coldness, thawing } = diary.feelings(state.now())
      if (!spell || coldness > 0 || thawing) return
      return [
        { id: String(spell.from), text: '', keywords: [], at: spell.until, personal: true, sensitive: false },
      ]
    },

    status() {
      const { mood, hurt, coldness } = currentSummary(state, diary)
      return { mood, hurt, coldness }
    },
    mood: () => moodInAWord(currentSummary(state, diary), state.presence().distress !== 'none'),
    describeStatus: () => describeStatus(currentSummary(state, diary)),
    trend: history.trend,
    erase({ kind }) {
      if (kind === 'everything') diary.dropUnsaved()
    },
    commandGroup: 'relationship',
    actions: moodActions(state, diary, corrections),
    reviewer: createReviewer(state, config, corrections),
  }
}

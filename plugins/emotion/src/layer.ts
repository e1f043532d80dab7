import type {
  Growth,
  HumanMessage,
  Layer,
  Moment,
  Perceived,
  PersonaState,
  Report,
} from 'dsh-persona-core-state'
import { moodActions } from './actions.ts'
import type { Config } from './config.ts'
import { feelingCues, reactionCues } from './cues.ts'
import { openDiary } from './diary.ts'
import { moodOf } from './feelings.ts'
import { openHistory } from './history.ts'
import { classify } from './reading/classify.ts'
import { isAbuse, isKindness, type Verdict } from './reading/verdict.ts'
import { REVIEW, review } from './review.ts'
import { summarise } from './summary.ts'

const GROWTH: Partial<Record<Verdict, Growth>> = {
  tool: { closeness: -1, trust: -1 },
  insult: { closeness: -0.7, trust: -0.7 },
  mockery: { closeness: -0.5, trust: -0.5 },
  apology: { closeness: 0.5, trust: 1 },
  care: { closeness: 1, trust: 1 },
  thanks: { closeness: 0.7, trust: 0.5 },
}

function regardOf(verdict: Verdict): Report['regard'] {
  if (isAbuse(verdict)) return 'abusive'
  if (verdict === 'curt') return 'dismissive'
  return isKindness(verdict) ? 'kind' : 'neutral'
}

const isStranger = ({ perception }: Perceived) => perception.familiarity === 'stranger'
/** She is not herself with a stranger, or on a shared screen. */
const isAway = (perceived: Perceived) => perceived.discreet || isStranger(perceived)
const inDistress = ({ perception }: Perceived) => perception.distress !== 'none'

export function createLayer(state: PersonaState, config: Config): Layer {
  const diary = openDiary(state, config)
  const history = openHistory(state)

  const verdicts = new WeakMap<HumanMessage, Verdict>()
  function verdictOf({ message, persona }: Moment): Verdict {
    if (!message) return 'neutral'
    const verdict = verdicts.get(message) ?? classify(message.prose, persona.name)
    verdicts.set(message, verdict)
    return verdict
  }

  function hear(perceived: Perceived, message: HumanMessage): void {
    const { mode, baseline, familiarity } = perceived.perception
    const verdict = verdictOf(perceived)
    diary.add({
      id: message.id,
      at: perceived.now,
      // Someone who is suffering may lash out, and it is not held against them.
      verdict: inDistress(perceived) && !isKindness(verdict) ? 'neutral' : verdict,
      chat: mode === 'chat',
      baseline: Math.max(-1, Math.min(1, baseline)),
      ...(familiarity === 'unsure' && { doubtful: true }),
    })
  }

  function summary() {
    const { distress, discreet } = state.presence()
    return summarise(
      diary.feelings(state.now()),
      distress !== 'none' ? 'distress' : discreet ? 'discreet' : null,
    )
  }

  return {
    name: 'emotion',
    warmUp: ({ text }) => void classify(text),
    perceive: (moment) => ({ regard: regardOf(verdictOf(moment)) }),

    appraise(perceived) {
      if (isAway(perceived)) return
      if (perceived.message) hear(perceived, perceived.message)
      return { coldness: diary.feelings(perceived.now).coldness }
    },

    compose(composing) {
      const { now, perception, appraisal } = composing
      // A cool goodbye would be a reproach.
      if (composing.discreet || inDistress(composing) || perception.goodbye) return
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
      const ids = turn.messages.map(({ message }) => message.id)
      const heard = ids.flatMap((id) => diary.find(id) ?? [])
      if (heard.length === 0) return
      await diary.save()
      await history.note(moodOf(diary.feelings(turn.now)), turn.now, turn.timeZone)
      if (config.modelReview && !turn.session.confidential && !turn.messages.some(inDistress))
        await state.enqueue(REVIEW, turn, { data: ids })
      const total = (quality: keyof Growth) =>
        heard.reduce((sum, { verdict }) => sum + (GROWTH[verdict]?.[quality] ?? 0), 0)
      return { closeness: total('closeness'), trust: total('trust') }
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
      const { mood, hurt, coldness } = summary()
      return { mood, hurt, coldness }
    },
    trend: history.trend,
    erase({ kind }) {
      if (kind === 'everything') diary.dropUnsaved()
    },
    actions: moodActions(summary, diary.reset),
    jobs: { [REVIEW]: review(diary) },
  }
}

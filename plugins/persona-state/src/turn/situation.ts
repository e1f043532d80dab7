import { resolveVoice } from '@persona-core/schema'
import { deepFreeze } from '@persona-core/store'
import type {
  Coldness,
  Perceived,
  Perception,
  Report,
  Situation,
  Stance,
  Standing,
} from '../contract/index.ts'

const NAMELESS_FROM: Coldness = 3
const CLOSED_AT: Coldness = 4

/** The service's own reading, with the layers' reports in their declared order. */
export function mergeReports(own: Omit<Perception, keyof Report>, reports: readonly Report[]): Perception {
  const last = <K extends keyof Report>(key: K) =>
    reports.findLast((report) => report[key] !== undefined)?.[key]
  return {
    ...own,
    familiarity: last('familiarity') ?? 'usual',
    regard: last('regard') ?? 'neutral',
    baseline: last('baseline') ?? 0,
  }
}

/** The rules that no layer can overrule: what lifts coldness, holds learning and closes the gate. */
export function situate(
  perceived: Perceived,
  stances: readonly Stance[],
  { stage, trust }: Pick<Standing, 'stage' | 'trust'>,
  language: string | undefined,
): Situation {
  const { perception, discreet, persona: own } = perceived
  const emoji = stances.findLast((stance) => stance.emoji !== undefined)?.emoji
  const persona = emoji === undefined ? own : { ...own, reply: { ...own.reply, emoji } }
  const lifted = discreet || perception.distress !== 'none'
  const coldness = stances.reduce<Coldness>(
    (most, { coldness = 0 }) => (!lifted && coldness > most ? coldness : most),
    0,
  )
  const distant = discreet || perception.familiarity === 'stranger'
  const nameless = coldness >= NAMELESS_FROM
  return deepFreeze({
    ...perceived,
    persona,
    appraisal: {
      coldness,
      stage,
      trust,
      distant,
      nameless,
      hold: discreet || perception.familiarity !== 'usual' || stances.some(({ hold }) => hold),
      personal: !distant && coldness < CLOSED_AT,
    },
    voice: resolveVoice(persona, { mode: perception.mode, stage, language, distant, nameless }),
  })
}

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

// The last two steps of coldness: she drops the user's name, and then all personal talk.
const NAMELESS_FROM: Coldness = 3
const CLOSED_AT: Coldness = 4

const DEFAULT_REPORT = { familiarity: 'usual', regard: 'neutral', baseline: 0 } as const

/** Key by key, the last value that was given. */
function lastValues<T extends object>(answers: readonly T[]): Partial<T> {
  const entries = answers.flatMap((answer) => Object.entries(answer))
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as Partial<T>
}

/** The service's own reading, with the layers' reports in their declared order. */
export function mergeReports(own: Omit<Perception, keyof Report>, reports: readonly Report[]): Perception {
  return { ...DEFAULT_REPORT, ...lastValues(reports), ...own }
}

/** The rules that no layer can overrule: what lifts coldness, holds learning and closes the gate. */
export function buildSituation(
  perceived: Perceived,
  stances: readonly Stance[],
  { stage, trust }: Pick<Standing, 'stage' | 'trust'>,
  language: string | undefined,
  paused = false,
): Situation {
  const { perception, discreet, persona: own } = perceived
  const stance = lastValues(stances)
  const { emoji } = stance
  const persona = emoji === undefined ? own : { ...own, reply: { ...own.reply, emoji } }
  // A doubtful alarm may be a true one, and must not be answered coldly.
  const lifted = discreet || perception.distress !== 'none' || perception.alarm === 'doubtful'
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
      ...stance,
      paused,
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

import { estimateTokens } from '@persona-core/text'
import type { Cue, Situation } from '../contract/index.ts'
import { bodyOf, type HeldCue, lineOf } from './notes.ts'

/** Cues from this priority up are the service's own, and no budget holds them back. */
export const RESERVED_PRIORITY = 90

export interface Gate {
  readonly situation: Pick<Situation, 'perception' | 'appraisal'>
  readonly held: ReadonlyMap<string, HeldCue>
  readonly budget: number
  /** `answer` follows a human message, `restore` a change within its turn; `upkeep` is a turn without one. */
  readonly step: 'answer' | 'restore' | 'upkeep'
  /** Reserves a once-cue; false if it is spent, or another session is about to say it. */
  claim(id: string): boolean
}

function isAllowed(cue: Cue, { situation: { perception, appraisal }, held, step }: Gate): boolean {
  if (cue.personal && !appraisal.personal) return false
  if (step !== 'answer' && (cue.remark || cue.once !== undefined)) return false
  if (step === 'upkeep' && !cue.standing && !held.has(cue.key)) return false
  return !cue.remark || (!perception.midTask && !perception.goodbye && perception.distress === 'none')
}

/** Decides which of the offered cues are sent, and which standing ones end. Equal priorities keep their order. */
export function admit(offered: readonly Cue[], gate: Gate): { cues: Cue[]; ended: string[] } {
  const cues: Cue[] = []
  const inForce = new Set<string>()
  let left = gate.budget

  for (const cue of offered.toSorted((a, b) => b.priority - a.priority)) {
    if (inForce.has(cue.key) || !isAllowed(cue, gate)) continue
    const held = gate.held.get(cue.key)
    // A once-cue's id decides for it: tonight's care may read the same as last night's.
    if (cue.once === undefined && held?.body === bodyOf(cue) && held.standing === Boolean(cue.standing)) {
      inForce.add(cue.key)
      continue
    }
    const remark = cues.find(({ remark }) => remark)
    // A remark says how its quotation is to be used, which a second cue about the same words would undo.
    if (remark && (cue.remark || (cue.quote !== undefined && cue.quote === remark.quote))) continue
    const cost = cue.priority >= RESERVED_PRIORITY ? 0 : estimateTokens(lineOf(cue))
    if (cost > left || (cue.once !== undefined && !gate.claim(cue.once))) continue
    left -= cost
    inForce.add(cue.key)
    cues.push(cue)
  }

  const ended = [...gate.held]
    .filter(([key, { standing }]) => standing && !inForce.has(key))
    .map(([key]) => key)
  return { cues, ended }
}

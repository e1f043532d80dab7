import { estimateTokens } from '@persona-core/text'
import type { Cue, Perception } from '../contract/index.ts'
import { bodyOf, lineOf, type SentCue } from './notes.ts'

/** Cues from this priority up are the service's own, and no budget holds them back. */
export const RESERVED_PRIORITY = 90

const AFTER_THE_TASK = 'Do the task first. Only once it is finished, at the very end of your reply:'

export interface Gate {
  readonly perception: Pick<Perception, 'midTask' | 'goodbye' | 'distress'>
  /** The privacy policy lets personal cues through. */
  readonly allowsPersonal: boolean
  /** What the model's visible history already holds. */
  readonly sent: ReadonlyMap<string, SentCue>
  readonly budget: number
  /** What the notes follow: a human message, a change later in its turn, or the start of a turn without one. */
  readonly occasion: 'message' | 'change' | 'no message'
  /** Reserves a once-cue; false if it is spent, or another session is about to say it. */
  claim(id: string): boolean
}

function isAllowed(cue: Cue, { perception, allowsPersonal, sent, occasion }: Gate): boolean {
  if (cue.personal && !allowsPersonal) return false
  if (occasion !== 'message' && (cue.remark || cue.once !== undefined)) return false
  if (occasion === 'no message' && !cue.standing && !cue.briefing && !sent.has(cue.key)) return false
  if (!cue.remark) return true
  return (cue.afterTask || !perception.midTask) && !perception.goodbye && perception.distress === 'none'
}

function timed(cue: Cue, { perception }: Gate): Cue {
  return cue.afterTask && perception.midTask ? { ...cue, text: `${AFTER_THE_TASK} ${cue.text}` } : cue
}

/** Decides which of the offered cues are sent, and which standing ones end. Equal priorities keep their order. */
export function admit(offered: readonly Cue[], gate: Gate): { cues: Cue[]; ended: string[] } {
  const cues: Cue[] = []
  const inForce = new Set<string>()
  let remark: Cue | undefined
  let left = gate.budget

  for (const cue of offered.map((cue) => timed(cue, gate)).sort((a, b) => b.priority - a.priority)) {
    if (inForce.has(cue.key) || !isAllowed(cue, gate)) continue
    const sent = gate.sent.get(cue.key)
    // A once-cue's id decides for it: tonight's care may read the same as last night's.
    if (cue.once === undefined && sent?.body === bodyOf(cue) && sent.standing === Boolean(cue.standing)) {
      inForce.add(cue.key)
      continue
    }
    // A remark says how its quotation is to be used, which a second cue about the same words would undo.
    if (remark && (cue.remark || (cue.quote !== undefined && cue.quote === remark.quote))) continue
    const cost = cue.briefing || cue.priority >= RESERVED_PRIORITY ? 0 : estimateTokens(lineOf(cue))
    if (cost > left || (cue.once !== undefined && !gate.claim(cue.once))) continue
    left -= cost
    inForce.add(cue.key)
    cues.push(cue)
    if (cue.remark) remark = cue
  }

  const ended = [...gate.sent]
    .filter(([key, { standing }]) => standing && !inForce.has(key))
    .map(([key]) => key)
  return { cues, ended }
}

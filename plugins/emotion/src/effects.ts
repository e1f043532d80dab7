/** What a verdict means beyond her own feelings: to the other layers, and to the relationship. */
import type { Distress, Growth, Perception } from 'dsh-persona-core-state'
import { isAbuse, isKindness, type Verdict } from './reading/verdict.ts'

/** From -1 to 1, in the order of how much each moves her feelings. The relationship scales and caps them. */
const GROWTH: Partial<Record<Verdict, Growth>> = {
  tool: { closeness: -1, trust: -1 },
  insult: { closeness: -0.7, trust: -0.7 },
  mockery: { closeness: -0.5, trust: -0.5 },
  apology: { closeness: 0.5, trust: 1 },
  care: { closeness: 1, trust: 1 },
  thanks: { closeness: 0.7, trust: 0.5 },
}

export function growthOf(messages: readonly { readonly verdict: Verdict }[]): Growth {
  const total = (quality: keyof Growth) =>
    messages.reduce((sum, { verdict }) => sum + (GROWTH[verdict]?.[quality] ?? 0), 0)
  return { closeness: total('closeness'), trust: total('trust') }
}

export function regardOf(verdict: Verdict): Perception['regard'] {
  if (isAbuse(verdict)) return 'abusive'
  if (verdict === 'curt') return 'dismissive'
  return isKindness(verdict) ? 'kind' : 'neutral'
}

/** Someone who is suffering may lash out, and it is not held against them. */
export const excusedBy = (distress: Distress, verdict: Verdict): Verdict =>
  distress === 'none' || isKindness(verdict) ? verdict : 'neutral'

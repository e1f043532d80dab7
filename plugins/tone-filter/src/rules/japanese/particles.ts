// The sentence-final particles (よ, わ, のよ) that she adds to a plain predicate.

import ja from '../../languages/ja/grammar-words.ts'
import type { PlainPredicate } from './plain.ts'

const { assertive, explanatory, agreeing, inviting } = ja.particles

/** 〜だわ。 and わ are the same particle. Any that could change the meaning (かな, でしょ) is left to the model. */
export function particlesOf(endings: readonly string[]): string[] {
  const all = endings.map((ending) => ending.replace(/^[〜～~…]*(?:だ|な(?=[のん]))?|[。！!]+$/g, ''))
  const stating = all.filter((particle) => assertive.includes(particle) || explanatory.includes(particle))
  // ね asks for agreement, so it is added only when she has nothing else.
  return [...new Set(stating.length > 0 ? stating : all.filter((particle) => agreeing.includes(particle)))]
}

export const canFollow = (plain: PlainPredicate, particle: string) =>
  plain.kind !== 'volitional' || inviting.includes(particle)

/** Joins a predicate to the particle or conjunction after it, which may be empty. */
export function joinPredicate({ replaces, text, kind }: PlainPredicate, particle: string): string {
  const nominal = /^[のん]/.test(particle)
  if (kind === 'noun') return (nominal ? 'な' : 'だ') + particle
  if (kind === 'reason') return nominal ? particle : `${replaces}だ${particle}`
  return text + particle
}

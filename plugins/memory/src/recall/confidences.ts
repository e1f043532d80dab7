// Tells what the user confided, which she never volunteers, from the practical facts that a colleague keeps in mind.
import { fold } from '@persona-core/text'
import { matcherFor } from '../search/word-lists.ts'
import { isPersonal, type Memory } from '../store/memory.ts'
import { soundsSensitive } from '../store/scope.ts'

const practical = matcherFor('practical')

/** An allergy, a diet or a relative's name. */
export const isPractical = ({ text }: Pick<Memory, 'text'>): boolean => practical.test(fold(text))

/** The word lists are slow, and each memory of a briefing is asked about on every turn. */
const verdicts = new WeakMap<Memory, boolean>()

/**
 * Illness, money, job hunting or family trouble. The words catch what no model has read, such as a fact saved by
 * hand. The `sensitive` mark alone is not enough, because older stores have it on any mention of health or family.
 */
export function isConfidence(memory: Memory): boolean {
  const verdict =
    verdicts.get(memory) ??
    ((memory.sensitive === true && !isPractical(memory)) ||
      (isPersonal(memory) && soundsSensitive(memory.text)))
  verdicts.set(memory, verdict)
  return verdict
}

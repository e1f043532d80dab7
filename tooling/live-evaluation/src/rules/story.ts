import { detectLanguage, type Language } from '@persona-core/text'
import { faultsAmong } from './faults.ts'

const LAYERS = 4
const LEAST_LETTERS = 15

/** Where her past departs from what its prompt asks for. Whether it is a good story is for a reader to say. */
export function storyFaults(layers: readonly string[], her: { name: string; language: Language }): string[] {
  const told = layers.join('\n')
  return faultsAmong({
    'not four layers': layers.length !== LAYERS,
    repeated: new Set(layers).size < layers.length,
    'too short': layers.some((text) => (text.match(/\p{L}/gu)?.length ?? 0) < LEAST_LETTERS),
    'wrong language': detectLanguage(told) !== her.language,
    // Japanese and Chinese may leave the subject out.
    'not first person':
      told.includes(her.name) || (her.language === 'en' && !/\b(?:I|[Mm]y|me)\b/.test(told)),
  })
}

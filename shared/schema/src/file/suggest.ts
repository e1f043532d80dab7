import { distance } from 'fastest-levenshtein'
import { personaJsonSchema, type Shape } from './shape.ts'

const normalizeKey = (key: string) =>
  key
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]/g, '')

function knownKeys({ properties = {} }: Shape, prefix = ''): string[] {
  return Object.entries(properties).flatMap(([key, shape = {}]) => [
    prefix + key,
    ...knownKeys(shape, `${prefix}${key}.`),
  ])
}

/** The key that was probably meant: a near spelling in the same section, or the same key in another. */
export function suggestKey(key: string, section: Shape): string | undefined {
  const typed = normalizeKey(key)
  // About one edit in three letters. Any more, and unrelated keys are suggested.
  const tolerance = typed.length < 4 ? 1 : Math.max(2, Math.floor(typed.length / 3))
  const [nearest] = Object.keys(section.properties ?? {})
    .map((known) => ({ known, edits: distance(typed, normalizeKey(known)) }))
    .filter(({ edits }) => edits <= tolerance)
    .sort((a, b) => a.edits - b.edits)
  if (nearest) return nearest.known
  return knownKeys(personaJsonSchema).find((known) => `.${normalizeKey(known)}`.endsWith(`.${typed}`))
}

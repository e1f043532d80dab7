// Who she is and who the user is share one file. This puts another character in it, and keeps all that is the user's.

import type { Persona } from '@persona-core/schema'
import { commentsIn, rewritePersona } from '@persona-core/schema/file'
import { LANGUAGES } from '@persona-core/text'
import { defaultPersonaText } from '../default-personas.ts'
import type { ValidText } from './live.ts'
import { fromText } from './source.ts'

export function replaceCharacter(file: ValidText, character: Persona): string {
  const { user, reply, instructions, learned } = file.persona
  const boundaries = boundariesFor(character, file.persona)
  const persona = { ...character, user, reply, instructions, learned, boundaries }

  const shipped = new Set(LANGUAGES.flatMap((language) => commentsIn(defaultPersonaText(language))))
  const comments = commentsIn(file.text).filter((comment) => !shipped.has(comment))
  // With no comment or unknown key of the user's to keep in place, the default's help, in her language, serves best.
  const isPlain = comments.length === 0 && file.warnings.length === 0
  const text = rewritePersona(isPlain ? defaultPersonaText(character.language) : file.text, persona)

  // A comment on an entry of the old character goes with that entry, and is kept at the end of the file.
  const kept = commentsIn(text)
  const orphans = comments.filter((comment) => !kept.includes(comment))
  const lineEnd = text.includes('\r\n') ? '\r\n' : '\n'
  return orphans.length > 0 ? [text, ...orphans, ''].join(lineEnd) : text
}

/** All stay, except that a default persona's own give way to the same ones in another language. */
function boundariesFor(character: Persona, { language, boundaries = [] }: Persona): string[] | undefined {
  const brought = character.boundaries ?? []
  const shipped = brought.length > 0 ? fromText(defaultPersonaText(language)).persona?.boundaries : []
  const kept = boundaries.filter((boundary) => brought.includes(boundary) || !shipped?.includes(boundary))
  const all = [...new Set([...kept, ...brought])]
  return all.length > 0 ? all : undefined
}

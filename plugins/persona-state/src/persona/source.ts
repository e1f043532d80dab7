import { createHash } from 'node:crypto'
import { readFileSync, statSync } from 'node:fs'
import type { Persona, Problem } from '@persona-core/schema'
import { MAX_PERSONA_BYTES, parsePersona, tooLarge } from '@persona-core/schema/file'
import { deepFreeze, stampOf } from '@persona-core/store'
import type { PersonaText } from '../contract/index.ts'
import { personaFileMessages } from '../languages/persona-file-messages.ts'

export const MISSING = 'missing'

/** The persona of a revision that is known to have no problems. */
export type FindParsed = (revision: string) => Persona | undefined

function read(text: string, findParsed?: FindParsed): PersonaText {
  const revision = createHash('sha256').update(text).digest('hex').slice(0, 16)
  const persona = findParsed?.(revision)
  return deepFreeze({
    text,
    revision,
    ...(persona ? { persona, errors: [], warnings: [] } : parsePersona(text)),
  })
}

export const fromText = (text: string): PersonaText => read(text)

/** Never throws: whatever keeps the file from being read is one of its errors. */
export function readSource(path: string, findParsed?: FindParsed): PersonaText {
  const unreadable = (revision: string, problem: Problem) => ({
    text: '',
    revision,
    errors: [problem],
    warnings: [],
  })
  try {
    if (statSync(path).size > MAX_PERSONA_BYTES) return unreadable(stampOf(path), tooLarge())
    // The BOM stays in the text, so that a rewrite gives it back.
    return read(
      new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(readFileSync(path)),
      findParsed,
    )
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException
    if (code === 'ENOENT' || code === 'ENOTDIR')
      return unreadable(MISSING, { message: personaFileMessages().missing })
    const messages = personaFileMessages()
    const isOtherEncoding = code === 'ERR_ENCODING_INVALID_ENCODED_DATA'
    return unreadable(stampOf(path), {
      message: isOtherEncoding ? messages.notUtf8 : messages.unreadable(message),
    })
  }
}

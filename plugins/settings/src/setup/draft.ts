import { formatProblem, ownLanguage, type Persona } from '@persona-core/schema'
import { parsePersona, rewritePersona } from '@persona-core/schema/file'
import { type Language, supportedLanguage } from '@persona-core/text'
import { currentLanguage } from '@persona-core/text/messages'
import type { Conversation, PersonaFile, PersonaState } from 'dsh-persona-core-state'
import { isUntouched, readStarter } from '../starters.ts'
import type { Answers } from './answers.ts'
import { characterFrom, outlineOf, withAnswers } from './compose.ts'
import { personaQuestion } from './model.ts'

/** A whole persona.yaml that is not saved yet. */
export interface PersonaDraft {
  readonly text: string
  readonly persona: Persona
}

export interface SetupDraft extends PersonaDraft {
  readonly writtenBy: 'model' | 'answers'
  /** Why the model did not write it. */
  readonly reason?: string
}

/** The tag of the language that she keeps. English in an untouched default is only a fallback, and nobody's choice. */
function keptLanguage(file: PersonaFile): string | undefined {
  const persona = file.current()
  return persona.language === 'en' && isUntouched(file)
    ? undefined
    : (persona.language ?? ownLanguage(persona))
}

export const languageFor = (file: PersonaFile, chosen?: Language): Language =>
  chosen ?? supportedLanguage(keptLanguage(file)) ?? currentLanguage()

function starterFor(file: PersonaFile, { starter = 'default', language }: Answers): Persona {
  const persona = readStarter(file, starter, languageFor(file, language))
  return { ...persona, language: language ?? keptLanguage(file) ?? persona.language }
}

export function toDraft(text: string): PersonaDraft {
  const { persona, errors } = parsePersona(text)
  if (!persona) throw new Error(errors.map(formatProblem).join('; '))
  return { text, persona }
}

/** The character in the user's own file, under their answers. */
export function draftOf(file: PersonaFile, character: Persona, answers: Answers): PersonaDraft {
  const { text, persona } = toDraft(file.withCharacter(character))
  return toDraft(rewritePersona(text, withAnswers(persona, answers)))
}

export function draftFromAnswers(file: PersonaFile, answers: Answers): SetupDraft {
  return {
    ...draftOf(file, characterFrom(starterFor(file, answers), answers), answers),
    writtenBy: 'answers',
  }
}

/** Saves nothing. Any trouble with the model falls back to the answers alone. */
export async function draftPersona(
  state: PersonaState,
  answers: Answers,
  session?: Conversation,
): Promise<SetupDraft> {
  const file = state.persona
  const starter = starterFor(file, answers)
  try {
    const written = await state.ask(personaQuestion(starter, answers), { session })
    const outline = outlineOf(starter)
    const character = { ...outline, ...written, voice: { ...outline.voice, ...written.voice } }
    return { ...draftOf(file, character, answers), writtenBy: 'model' }
  } catch (error) {
    return { ...draftFromAnswers(file, answers), reason: (error as Error).message }
  }
}

import type { Persona } from '@persona-core/schema'
import { rewritePersona } from '@persona-core/schema/file'
import type { Language } from '@persona-core/text'
import type { Conversation, PersonaFile, PersonaState } from 'dsh-persona-core-state'
import { isUntouched, readStarter, supported } from '../starters.ts'
import type { Answers } from './answers.ts'
import { characterFrom, outlineOf, withAnswers } from './compose.ts'
import { personaQuestion } from './model.ts'

export interface SetupDraft {
  readonly text: string
  readonly persona: Persona
  readonly writtenBy: 'model' | 'answers'
  /** Why the model did not write it. */
  readonly reason?: string
}

export const languageFor = (file: PersonaFile, chosen?: Language): Language =>
  chosen ??
  supported(file.current().language) ??
  supported(readStarter(file, 'default', undefined).language) ??
  'en'

/** In the user's own file, so that their comments stay; failing that, among the default's helpful ones. */
export function draftText(file: PersonaFile, persona: Persona): string {
  const { text, errors } = file.read()
  return rewritePersona(
    errors.length > 0 || isUntouched(file) ? file.defaultText(persona.language) : text,
    persona,
  )
}

export function draftFromAnswers(file: PersonaFile, answers: Answers): SetupDraft {
  const starter = readStarter(file, answers.starter ?? 'default', languageFor(file, answers.language))
  const persona = withAnswers(characterFrom(starter, answers), file.current(), answers)
  return { text: draftText(file, persona), persona, writtenBy: 'answers' }
}

/** Saves nothing. Any trouble with the model falls back to the answers alone. */
export async function draftPersona(
  state: PersonaState,
  answers: Answers,
  session?: Conversation,
): Promise<SetupDraft> {
  const file = state.persona
  const starter = readStarter(file, answers.starter ?? 'default', languageFor(file, answers.language))
  try {
    const written = await state.ask(personaQuestion(starter, answers), { session })
    const outline = outlineOf(starter)
    const character = { ...outline, ...written, voice: { ...outline.voice, ...written.voice } }
    const persona = withAnswers(character, file.current(), answers)
    return { text: draftText(file, persona), persona, writtenBy: 'model' }
  } catch (error) {
    return { ...draftFromAnswers(file, answers), reason: (error as Error).message }
  }
}

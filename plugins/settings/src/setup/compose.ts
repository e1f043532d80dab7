import type { Persona } from '@persona-core/schema'
import type { Answers } from './answers.ts'

/** What belongs to the user and not to a character, and so outlives a new one. */
export function usersOwn({ user, reply, instructions, learned }: Persona): Partial<Persona> {
  return { user, reply, instructions, learned }
}

/** The starter's way of speaking and growing closer, with none of its character. */
export function outlineOf({ name, language, voice, relationship, emergent, boundaries }: Persona): Persona {
  const stages = relationship?.stages?.map((stage) => ({
    ...stage,
    voice: { politeness: stage.voice?.politeness, address: stage.voice?.address },
  }))
  const { firstPerson, politeness, emoji } = voice ?? {}
  return {
    name,
    language,
    voice: { firstPerson, politeness, emoji },
    relationship: { stages },
    emergent,
    boundaries,
  }
}

/** With no model: the starter, or just its outline if the user has described someone else. */
export function characterFrom(starter: Persona, { character, politeness }: Answers): Persona {
  if (character) return { ...outlineOf(starter), personality: { summary: character } }
  // Examples in the other register would pull her back to it.
  return politeness && politeness !== starter.voice?.politeness
    ? { ...starter, examples: undefined }
    : starter
}

/** The user's explicit answers outrank whatever the starter or the model says. */
export function withAnswers(character: Persona, current: Persona, answers: Answers): Persona {
  const { politeness } = answers
  const persona: Persona = {
    ...character,
    ...usersOwn(current),
    name: answers.name ?? character.name,
    user: {
      ...current.user,
      name: answers.userName ?? current.user?.name,
      occupation: answers.occupation ?? current.user?.occupation,
    },
    reply: { ...current.reply, length: answers.length ?? current.reply?.length },
  }
  if (!politeness) return persona
  const stages = persona.relationship?.stages?.map((stage) => ({
    ...stage,
    voice: { ...stage.voice, politeness: undefined },
  }))
  return {
    ...persona,
    voice: { ...persona.voice, politeness },
    relationship: { ...persona.relationship, stages },
  }
}

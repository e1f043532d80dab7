import type { Persona } from '@persona-core/schema'
import type { Answers } from './answers.ts'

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

/** The user's explicit answers outrank whatever the starter, the model or the file says. */
export function withAnswers(drafted: Persona, answers: Answers): Persona {
  const { politeness } = answers
  const persona: Persona = {
    ...drafted,
    name: answers.name ?? drafted.name,
    user: {
      ...drafted.user,
      name: answers.userName ?? drafted.user?.name,
      occupation: answers.occupation ?? drafted.user?.occupation,
    },
    reply: { ...drafted.reply, length: answers.length ?? drafted.reply?.length },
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

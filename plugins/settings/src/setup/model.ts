import { type Persona, PersonaSchema } from '@persona-core/schema'
import type { Question } from 'dsh-persona-core-state'
import * as v from 'valibot'
import type { Answers } from './answers.ts'

const Written = v.pipe(
  v.pick(PersonaSchema, [
    'name',
    'profile',
    'background',
    'values',
    'personality',
    'emotions',
    'humor',
    'voice',
    'wound',
    'examples',
  ]),
  v.check(
    ({ profile, personality }) => Boolean(profile?.summary ?? personality?.summary),
    'describes nobody',
  ),
)

const SYSTEM = `You write the persona of a coding assistant: one adult colleague, specific and believable, with a flaw, \
who is honest, good at the work, and neither romantic nor possessive. Follow the user's wishes; where they are silent, \
take after "startFrom". Write natively in the language given, about 300 words in all. Answer with JSON alone:
{"name":"","profile":{"role":"","summary":""},"background":"","values":[""],"personality":{"summary":""},\
"emotions":"how feelings show","humor":"","voice":{"firstPerson":"only for Japanese, else omit","style":""},\
"wound":{"outline":"an old hurt that she keeps to herself"},"examples":[{"user":"","reply":""}]}
Give three examples, in the politeness given: a bug, thanks, a goodbye. Omit a key rather than leave it empty.`

export function personaQuestion(starter: Persona, answers: Answers): Question<v.InferOutput<typeof Written>> {
  return {
    purpose: 'setup',
    system: SYSTEM,
    prompt: JSON.stringify({
      language: starter.language,
      name: answers.name,
      wishes: answers.character,
      politeness: answers.politeness ?? starter.voice?.politeness,
      usersWork: answers.occupation,
      startFrom: { ...starter.profile, personality: starter.personality?.summary },
    }),
    schema: Written,
    maxTokens: 1500,
    timeoutMs: 45_000,
  }
}

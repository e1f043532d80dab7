// The background question that turns `wound.outline` into her past.

import { ownLanguage } from '@persona-core/schema'
import type { Persona, Question } from 'dsh-persona-core-state'
import * as v from 'valibot'
import { StoryLayers } from './story.ts'

/** A page of each is plenty to write from, and an imported card may hold far more. */
const MAX_FIELD_LENGTH = 4000
const FORM = 'Answer with JSON only: {"layers":[{"text":"...","keywords":["..."]}]}'

const SYSTEM = `Write the private backstory of a fictional character, from the outline in the data.
Make exactly 4 layers, which she reveals one at a time as trust grows:
1. a harmless surface fact; 2. what happened; 3. what it cost her; 4. what she has never told anyone.
A layer must not give away a later one. Be concrete, and consistent with the data.
Write in the first person, without her name, in two or three short sentences a layer.
The user has no part in it. No romance, no self-harm, nothing that asks for pity or binds the listener to her.
Give each layer 3 to 6 distinctive keywords that would bring it to her mind.
${FORM}`

/** The task is repeated after the data, because a small model does only what it read last. */
const closingInstruction = (language: string | undefined) =>
  `Invent her 4 layers from the outline, as she would tell them ("I ..."), with texts and keywords in ${language}.\n${FORM}`

/** A small model may hand back the "..." of the form, and her past is written only once. */
const FilledIn = v.pipe(
  StoryLayers,
  v.everyItem(({ text }) => /\p{L}/u.test(text)),
)

/** A line for each quoted value. Given one JSON object, a small model copies it out before it answers. */
function dataOf({ name, profile = {}, background, personality }: Persona, outline: string): string {
  const about = Object.values(profile).join('; ')
  return Object.entries({ name, profile: about, background, personality: personality?.summary, outline })
    .flatMap(([label, text]) => (text ? `${label}: ${JSON.stringify(text.slice(0, MAX_FIELD_LENGTH))}` : []))
    .join('\n')
}

/** Asks for her past. It holds nothing about the user, and is kept out of the journal's texts. */
export function storyQuestion(persona: Persona, outline: string): Question<{ layers: StoryLayers }> {
  const tag = ownLanguage(persona)
  const language = tag ? new Intl.DisplayNames('en', { type: 'language' }).of(tag) : "the outline's language"
  return {
    purpose: 'backstory',
    system: SYSTEM,
    prompt: `${dataOf(persona, outline)}\n\n${closingInstruction(language)}`,
    schema: v.object({ layers: FilledIn }),
    maxTokens: 1200,
    timeoutMs: 180_000,
    hidden: true,
  }
}

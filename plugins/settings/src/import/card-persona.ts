import { ownLanguage, type Persona, sameValue } from '@persona-core/schema'
import { detectLanguage } from '@persona-core/text'
import { importMessages } from '../languages/import-messages.ts'
import type { Card } from './card.ts'
import { readExamples } from './card-text.ts'
import { type Converted, startConversion } from './conversion.ts'
import { readLorebook } from './lorebook.ts'

// Sized so that the fullest card still makes a file within persona.yaml's own limit.
const MAX_NAME = 200
const MAX_TEXT = 8000
const MAX_EXAMPLES = 5
const MAX_EXAMPLE = 1000

const NEVER_TAKEN = {
  system_prompt: 'systemPrompt',
  post_history_instructions: 'boundaries',
  creator_notes: 'forPeople',
  creator_notes_multilingual: 'forPeople',
  first_mes: 'greeting',
  alternate_greetings: 'greeting',
  group_only_greetings: 'greeting',
  tags: 'unused',
  assets: 'assets',
  extensions: 'unused',
} as const

/** The card's character alone. She keeps the current one's language, and its name if the card has none. */
export function personaFromCard(card: Card, current: Persona): Converted {
  const messages = importMessages()
  const name = (card.name || card.nickname || current.name).slice(0, MAX_NAME).toWellFormed()
  const conversion = startConversion(card.nickname.slice(0, MAX_NAME) || name)
  const { note, take } = conversion
  for (const [key, reason] of Object.entries(NEVER_TAKEN)) {
    const isEmpty = ['""', '[]', '{}'].includes(JSON.stringify(card[key] ?? ''))
    if (!isEmpty) note(messages.because(key, messages.why[reason]))
  }

  const { examples, rest } = readExamples(card.mes_example)
  if (examples.length > MAX_EXAMPLES) note(messages.extraExamples(MAX_EXAMPLES, examples.length))
  if (rest) note(messages.unattributed)
  const { details, always } = readLorebook(card.character_book, conversion)

  const character = {
    profile: { summary: take('description', card.description, MAX_TEXT) },
    personality: { summary: take('personality', card.personality, MAX_TEXT) },
    background: take('character_book (constant)', always, MAX_TEXT),
    relationship: { summary: take('scenario', card.scenario, MAX_TEXT) },
    details: details.length > 0 ? details : undefined,
    examples:
      examples.length > 0
        ? examples.slice(0, MAX_EXAMPLES).map(({ user, reply }) => ({
            user: take('mes_example', user, MAX_EXAMPLE) ?? '…',
            reply: take('mes_example', reply, MAX_EXAMPLE) ?? '…',
          }))
        : undefined,
  }
  if (!card.name && sameValue(character, {})) throw new Error(messages.causes.emptyCard)
  const language =
    current.language ??
    ownLanguage(current) ??
    detectLanguage(`${card.description}\n${card.personality}\n${card.mes_example}`)
  return { persona: { name, language, ...character }, leftOut: conversion.leftOut() }
}

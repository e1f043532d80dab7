import { type Detail, type Persona, sameValue } from '@persona-core/schema'
import { detectLanguage } from '@persona-core/text'
import { usersOwn } from '../setup/compose.ts'
import type { Card, LoreEntry } from './card.ts'
import { readExamples, resolveMacros } from './card-text.ts'

// Sized so that the fullest card still makes a file within persona.yaml's own limit.
const MAX_NAME = 200
const MAX_TEXT = 8000
const MAX_EXAMPLES = 5
const MAX_EXAMPLE = 1000
const MAX_DETAILS = 1000
const MAX_LORE_BYTES = 250_000
const MAX_KEYWORDS = 50

const NEVER_TAKEN = {
  system_prompt: 'a card cannot replace the system prompt',
  post_history_instructions: 'a card cannot override her boundaries',
  creator_notes: 'written for people, not for the model',
  first_mes: 'she does not open conversations',
  alternate_greetings: 'she does not open conversations',
  group_only_greetings: 'she does not open conversations',
  tags: 'not used',
  assets: 'not used',
  extensions: 'not used',
}

export interface Converted {
  readonly persona: Persona
  readonly leftOut: readonly string[]
}

/** The card's character in place of the current one. What is the user's own, boundaries included, stays. */
export function personaFromCard(card: Card, current: Persona): Converted {
  const leftOut = Object.entries(NEVER_TAKEN)
    .filter(([key]) => !['""', '[]', '{}'].includes(JSON.stringify(card[key] ?? '')))
    .map(([key, why]) => `${key} (${why})`)
  const name = (card.name || card.nickname || current.name).slice(0, MAX_NAME).toWellFormed()
  const names = { char: card.nickname.slice(0, MAX_NAME) || name, user: current.user?.name ?? 'the user' }

  function take(field: string, text: string, limit = MAX_TEXT): string | undefined {
    // Cut before the names go in as well, or a text of nothing but macros could grow without bound.
    const resolved = resolveMacros(text.slice(0, limit * 2), names)
    if (Math.max(resolved.length, text.length / 2) > limit) leftOut.push(`${field} past ${limit} characters`)
    return resolved.slice(0, limit).toWellFormed().trim() || undefined
  }

  const { examples, rest } = readExamples(card.mes_example)
  if (examples.length > MAX_EXAMPLES) leftOut.push(`all but ${MAX_EXAMPLES} of ${examples.length} examples`)
  if (rest) leftOut.push('example text that names no speaker')

  const entries = card.character_book.entries.filter(({ content }) => content)
  const always = entries.filter((entry) => entry.enabled && entry.constant && keywordsOf(entry).length === 0)
  const details = detailsFrom(entries, take)
  const unused = entries.length - always.length - details.length
  if (unused > 0)
    leftOut.push(
      `${unused} of ${entries.length} lorebook entries (disabled, without plain keywords, or too many)`,
    )

  const character = {
    profile: { summary: take('description', card.description) },
    personality: { summary: take('personality', card.personality) },
    background: take('the constant lorebook entries', always.map(({ content }) => content).join('\n')),
    relationship: { summary: take('scenario', card.scenario) },
    details: details.length > 0 ? details : undefined,
    examples:
      examples.length > 0
        ? examples.slice(0, MAX_EXAMPLES).map(({ user, reply }) => ({
            user: take('an example', user, MAX_EXAMPLE) ?? '…',
            reply: take('an example', reply, MAX_EXAMPLE) ?? '…',
          }))
        : undefined,
  }
  if (!card.name && sameValue(character, {})) throw new Error('the card is empty')
  const language = detectLanguage(`${card.description}\n${card.personality}\n${card.mes_example}`)
  return {
    persona: { name, language, ...character, ...usersOwn(current), boundaries: current.boundaries },
    leftOut: [...new Set(leftOut)],
  }
}

/** A key written as `/pattern/` is a stranger's regular expression, and is never run. */
const keywordsOf = ({ keys }: LoreEntry) =>
  keys.filter((key) => key && key.length <= MAX_NAME && !/^\/.+\/\w*$/.test(key)).slice(0, MAX_KEYWORDS)

function detailsFrom(
  entries: readonly LoreEntry[],
  take: (field: string, text: string, limit?: number) => string | undefined,
): Detail[] {
  const details: Detail[] = []
  let room = MAX_LORE_BYTES
  for (const entry of entries.filter(({ enabled }) => enabled)) {
    const keywords = keywordsOf(entry).flatMap((key) => take('a keyword', key, MAX_NAME) ?? [])
    const text = take('a lorebook entry', entry.content)
    if (!text || keywords.length === 0) continue
    const detail = { keywords, text, personal: true }
    room -= Buffer.byteLength(JSON.stringify(detail, null, 4))
    if (room < 0 || details.length === MAX_DETAILS) break
    details.push(detail)
  }
  return details
}

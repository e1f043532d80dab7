// Tells the model about her past when the user brings it up, and at no other time.

import { compileMatcher, fold, type Matcher } from '@persona-core/text'
import type { Composing, Cue } from 'dsh-persona-core-state'
import { pastWords } from '../languages/past-words.ts'
import type { StoryLayers } from './story.ts'

const KEY = 'past'
const ASKED = 'If the user is asking about your past:'
const SOME_LOCKED =
  'part of it is not for telling yet. Let it show that something is there, but invent no details.'
const NONE_LOCKED = 'you no longer hold back any of it. Keep to what your notes say.'
const LAYER_TEXT = 'From your own past; share it if it fits, and keep to it:'

export const isLayerKey = (key: string) => key.startsWith(`${KEY}.`)

/** No text of a locked layer is told. `layers` is empty while her past is not written yet. */
export function pastCues(
  layers: StoryLayers,
  unlocked: number,
  { message, perception, persona }: Composing,
): Cue[] {
  if (!message || perception.distress !== 'none') return []
  const said = fold(message.prose)
  const chatting = perception.mode === 'chat'
  // A keyword alone is no question: "the team" comes up at lunch too.
  const asked =
    pastMatcher(persona.name).test(said) ||
    (asksHerInPastTense.test(said) && layers.some(({ keywords }) => mentions(said, keywords)))

  const layerCues = layers.slice(0, unlocked).flatMap(({ text, keywords }, index): Cue[] => {
    const named = (asked || chatting) && mentions(said, keywords)
    // If they do not all fit, the one touched on goes first, then the newest.
    const priority = (named ? 55 : 45) + index
    const cue = { key: `${KEY}.${index + 1}`, text: LAYER_TEXT, quote: text, priority, personal: true }
    return named || asked ? [cue] : []
  })
  if (!asked) return layerCues

  const allUnlocked = layers.length > 0 && unlocked >= layers.length
  const text = `${ASKED} ${allUnlocked ? NONE_LOCKED : SOME_LOCKED}`
  // With an id it is sent each time that they ask, even if the history holds it from long ago.
  return [{ key: KEY, text, priority: 62, personal: true, once: `${KEY}:${message.id}` }, ...layerCues]
}

export function warmUpPastCues(text: string, name: string): void {
  for (const matcher of [pastMatcher(name), asksHerInPastTense]) matcher.test(fold(text))
}

const WORDS = Object.values(pastWords)
const asksHerInPastTense = compileMatcher(WORDS.flatMap((words) => words.asksHerInPastTense))

let compiled: { readonly name: string; readonly matcher: Matcher } | undefined

/** Her name counts as "you", so the patterns are compiled again when it changes. */
function pastMatcher(name: string): Matcher {
  if (compiled?.name === name) return compiled.matcher
  const her = literalPattern(name)
  const matcher = compileMatcher(
    WORDS.flatMap((words) => words.asksAboutHerPast),
    Object.fromEntries(WORDS.flatMap(({ terms }) => Object.entries(terms(her)))),
  )
  compiled = { name, matcher }
  return matcher
}

const literalPattern = (text: string) =>
  fold(text)
    .trim()
    .replace(/[\\^$.*+?()[\]|]/g, '\\$&')
    .replace(/[{}]/g, '.')

/** A keyword of one character would match nearly any Japanese or Chinese message. */
function mentions(folded: string, keywords: readonly string[]): boolean {
  const usable = keywords.filter((keyword) => keyword.trim().length > 1)
  return compileMatcher(usable.map(literalPattern)).test(folded)
}

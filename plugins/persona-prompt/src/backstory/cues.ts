import { compileMatcher, fold, type Matcher } from '@persona-core/text'
import type { Composing, Cue } from 'dsh-persona-core-state'
import pastWords from './past-words.json' with { type: 'json' }
import type { Layers } from './story.ts'

const HINT_KEY = 'past'
const HINT =
  'Part of your past is not for telling yet. If it comes up, let it show that something is there, and invent nothing.'
const NOTHING_LEFT = 'You no longer hold back any of your past.'
const LAYER = 'From your own past; share it if it fits, and keep to it:'

let asksAboutPast: Matcher | undefined

export const isLayerKey = (key: string) => key.startsWith(`${HINT_KEY}.`)

/** `open` is the unlocked layers alone, so not even a locked layer's keywords can show in what she is told. */
export function pastCues(
  open: Layers,
  hasLocked: boolean,
  { message, perception, appraisal, held }: Composing,
): Cue[] {
  if (perception.distress !== 'none') return []
  const said = fold(message?.prose ?? '')
  asksAboutPast ??= compileMatcher(pastWords)
  const asked = asksAboutPast.test(said)
  const chatting = perception.mode === 'chat'

  const layers = open.flatMap(({ text, keywords }, index): Cue[] => {
    const named = (asked || chatting) && mentions(said, keywords)
    // If they do not all fit, the one touched on goes first, then the newest.
    const priority = (named ? 55 : 45) + index
    const cue = { key: `${HINT_KEY}.${index + 1}`, text: LAYER, quote: text, priority, personal: true }
    return named || asked ? [cue] : []
  })

  // A greeting or a goodbye is often all the chat that a session of work has.
  const lingering = chatting && !message?.first && !perception.goodbye && appraisal.coldness === 0
  if (!asked && !lingering && layers.length === 0) return []
  if (!hasLocked && !(HINT_KEY in held)) return layers
  return [
    { key: HINT_KEY, text: hasLocked ? HINT : NOTHING_LEFT, priority: asked ? 62 : 30, personal: true },
    ...layers,
  ]
}

function mentions(folded: string, keywords: readonly string[]): boolean {
  const literals = keywords
    .map((keyword) => fold(keyword).trim())
    .filter((keyword) => keyword.length > 1)
    .map((keyword) => keyword.replace(/[\\^$.*+?()[\]|]/g, '\\$&').replace(/[{}]/g, '.'))
  return compileMatcher(literals).test(folded)
}

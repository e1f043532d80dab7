// Her written past as it is stored, and how much of it is unlocked.

import { createHash } from 'node:crypto'
import { deflateSync, inflateSync } from 'node:zlib'
import type { Persona } from 'dsh-persona-core-state'
import * as v from 'valibot'

/** With daily use the first layer opens in the third week, and the last after about four months. */
const FIRST_UNLOCK_TRUST = 0.2
const LAST_UNLOCK_TRUST = 0.8

const NonEmptyText = v.pipe(v.string(), v.trim(), v.nonEmpty())

/** From what she tells first to what she tells last. */
export const StoryLayers = v.pipe(
  v.array(
    v.object({
      text: v.pipe(NonEmptyText, v.maxLength(1000)),
      keywords: v.optional(v.array(v.string()), []),
    }),
  ),
  v.minLength(3),
  v.maxLength(6),
)
export type StoryLayers = v.InferOutput<typeof StoryLayers>

const Story = v.object({
  /** Whose past it is, and a digest of the outline that it grew from. */
  name: v.string(),
  outline: v.string(),
  encoded: v.pipe(v.string(), v.check(isDecodable, 'is damaged')),
  /** It never falls: what she was once ready to tell, she stays ready to tell. */
  unlocked: v.pipe(v.number(), v.integer(), v.minValue(0)),
  /** Some of it has reached a conversation. */
  told: v.boolean(),
})
export type Story = v.InferOutput<typeof Story>

export const STORY_FILE = { version: 1, schema: v.object({ story: v.optional(Story) }), initial: {} }

const digestOf = (outline: string) =>
  createHash('sha256').update(outline.replace(/\s+/g, '')).digest('hex').slice(0, 16)

/** Encoded so that nobody reads it by accident, in an editor, a search or a backup. It is not encrypted. */
export function newStory(name: string, outline: string, layers: StoryLayers, unlocked = 0): Story {
  const encoded = deflateSync(JSON.stringify(layers)).toString('base64')
  return { name, outline: digestOf(outline), encoded, unlocked, told: false }
}

/** Every turn asks, and her past is written once. */
let decoded: { readonly encoded: string; readonly layers: StoryLayers } | undefined

export function layersOf({ encoded }: { readonly encoded: string }): StoryLayers {
  if (decoded?.encoded === encoded) return decoded.layers
  const json = inflateSync(Buffer.from(encoded, 'base64'), { maxOutputLength: 1 << 20 }).toString()
  decoded = { encoded, layers: v.parse(StoryLayers, JSON.parse(json)) }
  return decoded.layers
}

function isDecodable(encoded: string): boolean {
  try {
    return layersOf({ encoded }).length > 0
  } catch {
    return false
  }
}

export const isOutdated = (story: Story, { wound }: Persona) =>
  wound?.outline !== undefined && digestOf(wound.outline) !== story.outline

/** Her past is written once. Only one that was never told, and was another character's, is replaced unasked. */
export function needsWriting(story: Story | undefined, persona: Persona): boolean {
  if (!persona.wound?.outline) return false
  return !story || (!story.told && story.name !== persona.name && isOutdated(story, persona))
}

/** How many of its `count` layers are open. Their thresholds are evenly spaced. */
export function unlockedCount(story: Story, count: number, now: { trust: number; hold: boolean }): number {
  const steps = ((now.trust - FIRST_UNLOCK_TRUST) / (LAST_UNLOCK_TRUST - FIRST_UNLOCK_TRUST)) * (count - 1)
  const earned = now.hold ? 0 : Math.floor(steps + 1e-9) + 1
  return Math.min(count, Math.max(story.unlocked, earned))
}

import * as v from 'valibot'
import type { Surroundings } from '../contract/index.ts'
import { RouteSchema } from './config.ts'

/** Characters of each text. Three of them in Japanese still fit the half of the file that one entry may take. */
const TEXT_LIMIT = 50_000

const Call = v.object({
  id: v.string(),
  at: v.number(),
  purpose: v.string(),
  route: RouteSchema,
  turns: v.array(v.object({ session: v.string(), turn: v.number() })),
  usage: v.object({ input: v.number(), output: v.number() }),
  ms: v.number(),
  outcome: v.string(),
  detail: v.optional(v.string()),
})
export type Call = v.InferOutput<typeof Call>

const Texts = v.object({ id: v.string(), system: v.string(), prompt: v.string(), answer: v.string() })
type Texts = Omit<v.InferOutput<typeof Texts>, 'id'>

export type Journal = ReturnType<typeof createJournal>

/** A line for each model call. Texts have a file of their own, so that forgetting can drop them all. */
export function createJournal(surroundings: Surroundings) {
  const calls = surroundings.log('background/journal.jsonl', {
    version: 1,
    schema: Call,
    maxBytes: 512 * 1024,
  })
  const texts = surroundings.log('background/texts.jsonl', {
    version: 1,
    schema: Texts,
    maxBytes: 2048 * 1024,
  })
  let drops = 0

  return {
    read: () => calls.read(),
    /** How often this process has dropped the texts. */
    textDrops: () => drops,
    async record(call: Call, dropsAtStart: number, text?: Texts): Promise<void> {
      await calls.append(call)
      // Work that began before a drop may still hold what was forgotten.
      if (!text || dropsAtStart !== drops) return
      const clip = (key: keyof Texts) => text[key].slice(0, TEXT_LIMIT)
      await texts.append({
        id: call.id,
        system: clip('system'),
        prompt: clip('prompt'),
        answer: clip('answer'),
      })
    },
    dropTexts() {
      drops++
      return texts.remove(() => true)
    },
  }
}

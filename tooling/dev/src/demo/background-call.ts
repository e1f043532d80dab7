// Reads the layers' background calls as a model would, for the scripted models of the demo, the tests and the
// benchmarks. It is the one place in the tooling that knows how those calls are worded.

export interface BackgroundCall {
  readonly prompt: string
  /** The turns of a review's transcript; none in any other call. */
  readonly turns: readonly TranscriptTurn[]
  /** The texts of the memories that the call lists, in the order of their numbers. */
  readonly memories: readonly string[]
  /** For each stretch of work that the journal asks about, the numbers of its turns. */
  readonly stretches: readonly (readonly number[])[]
}

export interface TranscriptTurn {
  readonly number: number
  readonly messages: readonly { readonly number: number; readonly typed: string }[]
  readonly reply: string
}

/**
 * Answers by question. A layer's part of the shared review is known by the layer's name, and a call of its own
 * by the first key of the JSON that it asks for.
 */
export type Answers = Readonly<Record<string, (call: BackgroundCall) => object>>

/** A question that has no answer gets `{}`. `questions` names all that were asked. */
export function answerBackgroundCall(system: string, prompt: string, answers: Answers) {
  const call = readCall(prompt)
  const answerTo = (question: string) => answers[question]?.(call) ?? {}
  const layers = captures(system, /^# Question "(.+)"$/gm)
  if (layers.length > 0) {
    const parts = layers.map((layer) => [layer, answerTo(layer)])
    return { questions: layers, text: JSON.stringify(Object.fromEntries(parts)) }
  }
  const [key = ''] = captures(system, /\{"(\w+)":/g)
  return { questions: [key], text: JSON.stringify(answerTo(key)) }
}

const captures = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, found = '']) => found)

function readCall(prompt: string): BackgroundCall {
  const [, ...turns] = prompt.split(/^Turn \d+ \(.*\)$/m)
  return {
    prompt,
    turns: turns.map((text, index) => ({
      number: index + 1,
      messages: [...text.matchAll(/^Message (\d+), typed by the user: (".*")$/gm)].map(
        ([, number, typed = '']) => ({
          number: Number(number),
          typed: JSON.parse(typed),
        }),
      ),
      reply: JSON.parse(captures(text, /^Assistant: (".*")$/gm)[0] ?? '""'),
    })),
    memories: captures(prompt, /^\d+\. (?:\(.*?\) )?(".*")$/gm).map((text) => JSON.parse(text)),
    stretches: captures(prompt, /^Stretch \d+ has ([^.]*)/gm).map((list) =>
      captures(list, /(\d+)/g).map(Number),
    ),
  }
}

/** Each message that the user typed, with the number of its turn. */
export const typedIn = ({ turns }: BackgroundCall) =>
  turns.flatMap(({ number: turn, messages }) => messages.map(({ typed }) => ({ turn, typed })))

/** An answer to the call for keywords that gives each memory the same ones. */
export const keywordsForEach = ({ memories }: BackgroundCall, keywords: readonly string[]) => ({
  keywords: Object.fromEntries(memories.map((_, index) => [index + 1, keywords])),
})

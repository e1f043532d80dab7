// What a provider would bill for all that the bundle adds. Its cache is taken to be cold at each session's start.
import { keepsPrefix, promptOf, type Request } from '@persona-core/testkit/harness'
import { countTokens } from '../../src/token-count.ts'
import { answerTo } from './background.ts'

/** What the chat template adds: a role mark for each message, and an end mark for an answer. */
const MARKS = { message: 1, call: 4 }
/** Prices as multiples of a fresh input token's, about as DeepSeek has them. */
const WEIGHTS = { cached: 1 / 50, output: 2 }

export interface Charge {
  /** `section and tools`, `notes`, or the purpose of a background call. */
  readonly item: string
  readonly fresh: number
  readonly cached: number
  readonly output: number
}

export const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0)

export const weightOf = ({ fresh, cached, output }: Charge) =>
  fresh + cached * WEIGHTS.cached + output * WEIGHTS.output

/** `requests` are all that the model got during one session. `fixedTokens` are the section and our tool schemas. */
export function chargesOf(requests: readonly Request[], fixedTokens: number): Charge[] {
  return [
    ...conversationCharges(
      requests.filter(({ kind }) => kind === 'conversation'),
      fixedTokens,
    ),
    ...backgroundCharges(requests.filter(({ kind }) => kind === 'background')),
  ]
}

/** Every request carries the section, the tools and all the notes so far. Only new notes miss the cache. */
function conversationCharges(requests: readonly Request[], fixedTokens: number): Charge[] {
  let notesBefore = 0
  return requests.flatMap((request, index) => {
    const previous = requests[index - 1]
    const isCached = previous !== undefined && keepsPrefix(previous, request)
    const added = request.messages.slice(isCached ? previous.messages.length : 0)
    const notes = added.filter(({ source }) => source.includes('persona-core'))
    const fresh = sum(notes.map(({ text }) => countTokens(text) + MARKS.message))
    const cached = isCached ? notesBefore : 0
    notesBefore = cached + fresh
    return [
      {
        item: 'section and tools',
        fresh: isCached ? 0 : fixedTokens,
        cached: isCached ? fixedTokens : 0,
        output: 0,
      },
      { item: 'notes', fresh, cached, output: 0 },
    ]
  })
}

/** A call's system text is cached if an earlier call began with the same. */
function backgroundCharges(requests: readonly Request[]): Charge[] {
  return requests.map((request, index) => {
    const { purpose, text } = answerTo(request)
    const isRepeated = requests.slice(0, index).some(({ system }) => system === request.system)
    const cached = isRepeated ? countTokens(request.system) : 0
    return {
      item: purpose,
      fresh: countTokens(promptOf(request)) + MARKS.call - cached,
      cached,
      output: countTokens(text),
    }
  })
}

// What a good background model would answer about the cost script, at the length that it would write.
import { type Answers, type BackgroundCall, keywordsForEach } from '@persona-core/dev/background-call'
import type { Request } from '@persona-core/testkit/harness'
import { answerRequest } from '../../src/background-model.ts'
import { EXCHANGES, type Exchange } from './script.ts'

const PAST = [
  ['I worked nights for six years, on a payments system that nobody else wanted.', 'night shift, old job'],
  ['They retired the system one spring, and my badge stopped working the same day.', 'retired, badge'],
  ['For a year I fixed things that nobody had asked me to, in case that was the price.', 'useful, price'],
  ['I still have the last runbook. I sometimes check whether anyone has opened it.', 'runbook, goodbye'],
] as const

const list = (keywords: string) => keywords.split(', ')

/** A memory is asked to have 16 to 20 keywords, and the script gives about five. These match no message. */
const FILLER_KEYWORDS = list(
  'oak, fern, moss, reed, pine, elm, ivy, sage, birch, maple, cedar, willow, clover',
)

/** Long texts are shortened in a prompt, and short ones recur, so a turn is known by both of its openings. */
function exchangesIn({ turns }: BackgroundCall): (Exchange & { turn: number })[] {
  return turns.flatMap(({ number, messages, reply }) => {
    const exchange = EXCHANGES.find(
      (scripted) =>
        scripted.say.startsWith(messages[0]?.typed.slice(0, 4) ?? '') &&
        scripted.reply.startsWith(reply.slice(0, 16)),
    )
    return exchange ? { ...exchange, turn: number } : []
  })
}

const firstSentence = (text: string) => text.split(/(?<=[.?]) |(?<=。)/)[0]

function memoryAnswer(call: BackgroundCall) {
  const numbersOf = (part?: string) =>
    call.memories.flatMap((text, at) => (part && text.includes(part) ? at + 1 : []))
  const exchanges = exchangesIn(call)
  return {
    memories: exchanges.flatMap(({ notes = [], turn, say }) =>
      notes.map(([kind, text, keywords, replaces]) => ({
        text,
        kind,
        turn,
        quote: say,
        keywords: [...list(keywords), ...FILLER_KEYWORDS],
        importance: 3,
        replaces: numbersOf(replaces),
        sensitive: /family|health/.test(keywords) || keywords.includes('健康'),
      })),
    ),
    confirmed: [],
    resolved: exchanges.flatMap(({ resolves }) => numbersOf(resolves)),
    journal: call.stretches.map((turns, index) => {
      const work = exchanges.filter(({ turn }) => turns.includes(turn))
      return {
        stretch: index + 1,
        asked: work.map(({ say }) => firstSentence(say)),
        done: work.map(({ reply }) => reply.slice(0, 160)),
      }
    }),
  }
}

function decided({ prompt }: BackgroundCall) {
  const decider = EXCHANGES.find(
    ({ decides, reply }) => decides && prompt.includes(JSON.stringify(reply).slice(0, 16)),
  )
  const [text = '', keywords] = decider?.decides ?? []
  return { text, keywords: keywords ? list(keywords) : [] }
}

const ANSWERS: Answers = {
  memory: memoryAnswer,
  emotion: ({ turns }) => ({
    labels: turns.flatMap(({ messages }) =>
      messages.map(({ number }) => ({ message: number, verdict: 'neutral', mode: 'work' })),
    ),
  }),
  keywords: (call) => keywordsForEach(call, FILLER_KEYWORDS),
  text: decided,
  duplicates: () => ({ duplicates: [] }),
  portrait: ({ memories }) => ({ portrait: memories.slice(0, 4).join(' ') }),
  phrases: () => ({ phrases: ['Unpleasant'], style: '' }),
  layers: () => ({ layers: PAST.map(([text, keywords]) => ({ text, keywords: list(keywords) })) }),
}

/** The names of the calls in the report, where their questions' keys do not say it. */
const PURPOSES: Readonly<Record<string, string>> = {
  memory: 'review',
  emotion: 'review',
  text: 'decide',
  phrases: 'complaint',
  layers: 'backstory',
}

export function answerTo(request: Request): { purpose: string; text: string } {
  const { questions, text } = answerRequest(request, ANSWERS)
  if (questions.some((question) => !ANSWERS[question]))
    throw new Error(`The script has no answer to: ${request.system}`)
  const [first = ''] = questions
  return { purpose: PURPOSES[first] ?? first, text }
}

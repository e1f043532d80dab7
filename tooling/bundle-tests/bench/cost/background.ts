import { promptOf, type Request } from '@persona-core/testkit/harness'
import { EXCHANGES, type Exchange } from './script.ts'

const PAST = [
  ['I worked nights for six years, on a payments system that nobody else wanted.', 'night shift, old job'],
  ['They retired the system one spring, and my badge stopped working the same day.', 'retired, badge'],
  ['For a year I fixed things that nobody had asked me to, in case that was the price.', 'useful, price'],
  ['I still have the last runbook. I sometimes check whether anyone has opened it.', 'runbook, goodbye'],
] as const

const list = (keywords: string) => keywords.split(', ')

/** A day such as "on Monday" reaches the model with its date beside it, so only the opening is compared. */
const exchangesIn = (prompt: string): Exchange[] =>
  EXCHANGES.filter(({ say, reply }) =>
    [`User: ${JSON.stringify(say).slice(0, 4)}`, `Assistant: ${JSON.stringify(reply).slice(0, 16)}`].every(
      (line) => prompt.includes(line),
    ),
  )

const memoriesIn = (prompt: string): string[] =>
  [...prompt.matchAll(/^\d+\. \([\w ]+\) (".*")$/gm)].map(([, text = '']) => JSON.parse(text))

function distilled(prompt: string) {
  const numbersOf = (part?: string) =>
    memoriesIn(prompt).flatMap((text, at) => (part && text.includes(part) ? at + 1 : []))
  const exchanges = exchangesIn(prompt)
  return {
    memories: exchanges
      .flatMap(({ notes = [] }) => notes)
      .map(([kind, text, keywords, replaces]) => ({
        text,
        kind,
        keywords: list(keywords),
        importance: 3,
        replaces: numbersOf(replaces),
        sensitive: /family|health/.test(keywords) || keywords.includes('健康'),
      })),
    confirmed: [],
    resolved: exchanges.flatMap(({ resolves }) => numbersOf(resolves)),
  }
}

function decided(prompt: string) {
  const [text, keywords] = exchangesIn(prompt).find(({ decides }) => decides)?.decides ?? []
  return { text: text ?? '', keywords: keywords ? list(keywords) : [] }
}

/** Each question is known by how the JSON that it asks for begins. */
const QUESTIONS = [
  { purpose: 'distil', key: 'memories', answer: distilled },
  { purpose: 'decide', key: 'text', answer: decided },
  { purpose: 'consolidate', key: 'duplicates', answer: () => ({ duplicates: [] }) },
  {
    purpose: 'portrait',
    key: 'portrait',
    answer: (prompt: string) => ({ portrait: memoriesIn(prompt).slice(0, 4).join(' ') }),
  },
  { purpose: 'complaint', key: 'phrases', answer: () => ({ phrases: ['Unpleasant'], style: '' }) },
  {
    purpose: 'backstory',
    key: 'layers',
    answer: () => ({ layers: PAST.map(([text, keywords]) => ({ text, keywords: list(keywords) })) }),
  },
]

/** What a good model would answer to one of the layers' questions about the script. */
export function answerTo(request: Request): { purpose: string; text: string } {
  const asked = /\{"(\w+)":/.exec(request.system)?.[1]
  const question = QUESTIONS.find(({ key }) => key === asked)
  if (!question) throw new Error(`The script has no answer to: ${request.system}`)
  return { purpose: question.purpose, text: JSON.stringify(question.answer(promptOf(request))) }
}

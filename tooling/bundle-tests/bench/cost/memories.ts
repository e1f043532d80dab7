import { EXCHANGES, FIRST_DAY } from './script.ts'

const HOUR = 3_600_000
const KINDS = ['user', 'project', 'project', 'relationship']

/**
 * A `memories.jsonl` of any size. Each memory joins scraps of the script, so that every message matches many of
 * them and the search has work to do.
 */
export function manyMemories(size: number): string {
  let seed = 1
  const below = (bound: number) => {
    seed = (Math.imul(seed, 1_664_525) + 1_013_904_223) >>> 0
    return Math.floor((seed / 2 ** 32) * bound)
  }
  const segmenter = new Intl.Segmenter('ja', { granularity: 'word' })
  const texts = EXCHANGES.map(({ say, reply }) => [...segmenter.segment(`${say} ${reply}`)])
  const scrap = () => {
    const words = texts[below(texts.length)] ?? []
    const from = below(words.length)
    return words.slice(from, from + 6).map(({ segment }) => segment)
  }
  const lines = Array.from({ length: size }, (_, at) =>
    JSON.stringify({
      version: 1,
      id: at.toString(36).padStart(7, '0'),
      kind: KINDS[at % KINDS.length],
      text: [...scrap(), ' ', ...scrap(), ' ', ...scrap(), ' ', ...scrap(), ` #${at}`].join('').trim(),
      importance: 3,
      source: { how: 'distilled', session: `session-${at >> 3}`, turn: at % 8 },
      createdAt: new Date(FIRST_DAY - (size - at) * HOUR).toISOString(),
    }),
  )
  return `${lines.join('\n')}\n`
}

import { type Edit, KEPT, type Sentence } from '../markdown/sentence.ts'

/** Text that can be moved to the start of a line without becoming a list, a fence or a heading. */
export const PLAIN_START = /^(?!\d+[.)])(?:\*{1,2}|`{1,2}|[「『（("“])?[\p{L}\p{N}]/u

const ADDRESS = /^(?:www\.|\w+:\/|[\w.+-]+@)/i
const LETTER = /\p{L}/u
const ENDS_PLAINLY = /(?:[\p{L}\p{N}\p{M}.,!?)、。，！？…〜」』）”]|\p{L}\*{1,2})$/u
const PUNCTUATION_NEXT = /^(?:[、。，！？…）]|[.,!?:)]+(?: |$))/
const WIDE = /[\u3000-\u9fff\uff00-\uffef]/

/**
 * Takes out a stretch of prose with the spaces that it leaves over. Nothing, if closing the gap could
 * join two words, or make or break Markdown syntax.
 */
export function removal({ text, raw, start: shown }: Sentence, start: number, end: number): Edit | undefined {
  const from = Math.max(shown, start - (/ *$/.exec(raw.slice(0, start))?.[0].length ?? 0))
  const to = end + (/^ */.exec(raw.slice(end))?.[0].length ?? 0)
  const left = raw.slice(0, from)
  const right = raw.slice(to)
  const cut = (rest = '', until = to) => ({ start: from, end: until, text: rest })

  // What stands before a URL decides whether it is a link.
  if (ADDRESS.test(raw.slice(end))) return undefined
  if (left === '') return right === '' || PLAIN_START.test(right) ? cut() : undefined
  const [spaceBefore, spaceAfter] = [from < start, to > end]
  // Two spaces at the end of a line are a line break, so those stay as they are.
  if (right === '') {
    const safe = spaceBefore ? !/[\\#]$/.test(left) : ENDS_PLAINLY.test(left)
    return safe && LETTER.test(left) && !/^\s*</.test(left) ? cut('', end) : undefined
  }
  if (/(?:^| )\*{1,2}$/.test(left) && !spaceBefore) return /^\p{L}/u.test(right) ? cut() : undefined
  if (spaceBefore && spaceAfter) return LETTER.test(left) || PLAIN_START.test(right) ? cut(' ') : undefined
  if (spaceBefore && /^\p{L}/u.test(right)) return cut(' ')
  if (!ENDS_PLAINLY.test(left) || !LETTER.test(left)) return undefined
  // A bare URL runs on to the next space.
  if (spaceAfter || (spaceBefore && text[from - 1] === KEPT)) return cut(' ')
  if (PUNCTUATION_NEXT.test(right)) return cut()
  if (!spaceBefore && /^\p{L}/u.test(right) && !left.endsWith('*')) {
    return cut(WIDE.test(left.slice(-1)) || WIDE.test(right.charAt(0)) ? '' : ' ')
  }
  return /^\*{1,2}(?:[ :：。]|$)/.test(right) && /(?:^| )\*{1,2}\p{L}[^*]*$/u.test(left) ? cut() : undefined
}

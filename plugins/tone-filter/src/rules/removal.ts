// Deletes a stretch of prose without damaging the words or the Markdown around it.

import { type Edit, PROTECTED, type Sentence } from '../markdown/sentence.ts'

/** Text that can be moved to the start of a line without becoming a list, a fence or a heading. */
export const PLAIN_START = /^(?!\d+[.)])(?:\*{1,2}|`{1,2}|[「『（("“])?[\p{L}\p{N}]/u

const URL_OR_EMAIL = /^(?:www\.|\w+:\/|[\w.+-]+@)/i
const LETTER = /\p{L}/u
const LETTER_NEXT = /^\p{L}/u
const PUNCTUATION_NEXT = /^(?:[、。，！？…）]|[.,!?:)]+(?: |$))/
const ENDS_PLAINLY = /(?:[\p{L}\p{N}\p{M}.,!?)、。，！？…〜」』）”]|\p{L}\*{1,2})$/u
const OPENS_EMPHASIS = /(?:^| )\*{1,2}$/
const IN_EMPHASIS = /(?:^| )\*{1,2}\p{L}[^*]*$/u
const CLOSES_EMPHASIS = /^\*{1,2}(?:[ :：。]|$)/
const WIDE = /[\u3000-\u9fff\uff00-\uffef]/

/** The line on either side of what is removed, without the spaces next to it. */
interface Gap {
  readonly left: string
  readonly right: string
  readonly spaceBefore: boolean
  readonly spaceAfter: boolean
  readonly afterProtected: boolean
}

/**
 * Takes out a stretch of prose with the spaces that it leaves over. Nothing, if closing the gap could
 * join two words, or make or break Markdown syntax.
 */
export function removal({ text, raw, start: shown }: Sentence, start: number, end: number): Edit | undefined {
  // What stands before a URL decides whether it is a link.
  if (URL_OR_EMAIL.test(raw.slice(end))) return undefined
  const from = Math.max(shown, raw.slice(0, start).search(/ *$/))
  const to = end + raw.slice(end).search(/[^ ]|$/)
  const gap: Gap = {
    left: raw.slice(0, from),
    right: raw.slice(to),
    spaceBefore: from < start,
    spaceAfter: to > end,
    afterProtected: text[from - 1] === PROTECTED,
  }
  if (gap.left === '') {
    return gap.right === '' || PLAIN_START.test(gap.right) ? { start: from, end: to, text: '' } : undefined
  }
  // Two spaces at the end of a line are a line break, so those stay as they are.
  if (gap.right === '') return canEndLine(gap) ? { start: from, end, text: '' } : undefined
  const separator = separatorFor(gap)
  return separator === undefined ? undefined : { start: from, end: to, text: separator }
}

function canEndLine({ left, spaceBefore }: Gap): boolean {
  const plain = spaceBefore ? !/[\\#]$/.test(left) : ENDS_PLAINLY.test(left)
  return plain && LETTER.test(left) && !left.startsWith('<')
}

/** What takes the place of a gap within a line. */
function separatorFor({ left, right, spaceBefore, spaceAfter, afterProtected }: Gap): '' | ' ' | undefined {
  if (!spaceBefore && OPENS_EMPHASIS.test(left)) return LETTER_NEXT.test(right) ? '' : undefined
  if (spaceBefore && spaceAfter) return LETTER.test(left) || PLAIN_START.test(right) ? ' ' : undefined
  if (spaceBefore && LETTER_NEXT.test(right)) return ' '
  // A bare URL runs on to the next space.
  if (!ENDS_PLAINLY.test(left) || !LETTER.test(left) || (spaceBefore && afterProtected)) return undefined
  if (spaceAfter) return ' '
  if (PUNCTUATION_NEXT.test(right)) return ''
  if (LETTER_NEXT.test(right) && !left.endsWith('*'))
    return WIDE.test(left.slice(-1) + right.charAt(0)) ? '' : ' '
  return IN_EMPHASIS.test(left) && CLOSES_EMPHASIS.test(right) ? '' : undefined
}

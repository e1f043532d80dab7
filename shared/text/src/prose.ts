import { findPastedLines } from './pasted.ts'
import { headAndTail } from './sample.ts'

/** How much of a message is read at all, and how much prose comes back. */
const READ_LIMIT = 12_000
const PROSE_LIMIT = 3000

const FENCED = /(```|~~~(?=\w*\n))[\s\S]*?\1[`~]*/g
const STRAY_FENCE = /```+\w*/g
const INLINE_CODE_OR_URL = /`[^`\n]{1,300}`|\b(?:https?:\/\/|www\.)[!-~]+/g
const QUOTATION =
  /「[^「」]{0,2000}」|『[^『』]{0,2000}』|“[^“”]{0,2000}”|(?<![\w"])"[^"\n]{1,2000}"(?!:)|(?<![\w'])'(?=\w)[^'\n]{1,200}'(?!\w)/g

/**
 * What the person wrote themselves. Code (fenced, inline or bare), logs, stack traces, diffs, URLs,
 * blockquotes and quotations are set aside; the rest keeps its spelling, spacing and line breaks.
 * Only the two ends of a long message are read, so the cost is bounded.
 */
export function ownProse(text: string): string {
  const lines = headAndTail(text, READ_LIMIT)
    .replace(/\r\n?/g, '\n')
    .replace(FENCED, '')
    // A fence left open says nothing about where the code ends, so its lines are judged one by one.
    .replace(STRAY_FENCE, '')
    .replace(INLINE_CODE_OR_URL, '')
    .split('\n')
    .map((line) => line.trimEnd())
  const pasted = findPastedLines(lines)
  const prose = lines
    .filter((_, index) => !pasted[index])
    .join('\n')
    .replace(QUOTATION, '')
    .replace(/\n{3,}/g, '\n\n')
  return headAndTail(prose.trim(), PROSE_LIMIT)
}

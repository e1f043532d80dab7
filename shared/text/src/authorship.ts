import { fold } from './fold.ts'
import { findPastedLines } from './pasted.ts'
import { headAndTail } from './sample.ts'

// Tells the user's own words from what they pasted or quoted, since only their own may instruct her. Unlike
// `ownProse`, it keeps inline code and short quotations: they are part of a rule such as "run `make check` first".

/** People write before and after what they paste, so the two ends of a long message are enough. */
const READ_LIMIT = 24_000
/** A shorter quote, in Latin letters, would be found in almost any message. A CJK character counts for three. */
const SHORTEST_QUOTE = 9

const FENCE = /^\s*(?:```|~~~)/
const MAIL_HEADER =
  /^\s*(?:from|to|cc|sent|date|subject|差出人|送信者|宛先|件名|日時|发件人|收件人|主题) ?[:：]/i
const FORWARDED = /^\s*(?:-{2,} ?(?:forwarded|original) message|begin forwarded message|on .{5,200} wrote:$)/i
/** Long enough to be somebody's statement, and not a name, a title or a phrase that is being talked about. */
const LONG_QUOTATION = /("[^"\n]{80,2000}"|“[^“”]{80,2000}”|「[^「」]{30,2000}」)/

export interface Passage {
  readonly text: string
  /** Somebody else wrote it, or a program did. */
  readonly pasted: boolean
}

/** Where a mail without quote marks begins. Nothing shows where it ends, so all that follows counts as pasted. */
function startOfMail(lines: readonly string[]): number {
  const start = lines.findIndex(
    (line, index) =>
      (MAIL_HEADER.test(line) && MAIL_HEADER.test(lines[index + 1] ?? '')) ||
      (FORWARDED.test(line) && !lines[index + 1]?.startsWith('>')),
  )
  return start === -1 ? lines.length : start
}

/** A message in its order, as passages that the user typed and passages that they pasted. */
export function splitPasted(text: string): Passage[] {
  const lines = headAndTail(text, READ_LIMIT).split(/\r\n?|\n/)
  // A sentence about some code is the user's, however much its inline code looks like a program.
  const looksPasted = findPastedLines(lines.map((line) => line.replace(/`[^`]{1,300}`/g, 'code').trimEnd()))
  const mailFrom = startOfMail(lines)
  const blocks: { lines: string[]; pasted: boolean }[] = []
  let fenced = false
  for (const [index, line] of lines.entries()) {
    const isFence = FENCE.test(line)
    if (isFence && line.split('```').length < 3) fenced = !fenced
    const last = blocks.at(-1)
    const pasted = fenced || isFence || index >= mailFrom || Boolean(looksPasted[index])
    if (last && (last.pasted === pasted || !line.trim())) last.lines.push(line)
    else blocks.push({ lines: [line], pasted })
  }
  return blocks
    .flatMap(({ lines, pasted }) => {
      if (pasted) return [{ text: lines.join('\n'), pasted }]
      // The pattern's group puts each quotation at an odd place.
      const pieces = lines.join('\n').split(LONG_QUOTATION)
      return pieces.map((piece, index) => ({ text: piece, pasted: index % 2 === 1 }))
    })
    .map(({ text, pasted }) => ({ text: text.trim(), pasted }))
    .filter(({ text }) => text !== '')
}

/** A model that quotes changes case, width, spacing and punctuation without meaning to. */
const lettersOf = (text: string) => fold(text).replace(/[^\p{L}\p{N}]/gu, '')
const weightOf = (letters: string) =>
  letters.replace(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Hangul}]/gu, '...').length

/** Whether the user typed the quote in one of these messages. `…` in it may stand for words left out. */
export function quotesUser(quote: string, messages: readonly string[]): boolean {
  const pieces = quote
    .split(/…|\.{3}/)
    .map(lettersOf)
    .filter(Boolean)
  const isTelling = pieces.some((piece) => weightOf(piece) >= SHORTEST_QUOTE)
  return messages.some((message) => {
    const typed = splitPasted(message).flatMap(({ text, pasted }) => (pasted ? [] : [lettersOf(text)]))
    // A short answer, such as "yes", passes only as the whole of a message.
    if (!isTelling) return pieces.length > 0 && pieces.join('') === typed.join('')
    return pieces.every((piece) => typed.some((passage) => passage.includes(piece)))
  })
}

/** Stands for each character that must not change. No rule matches it. */
export const PROTECTED = '\uFFFC'

/** A sentence, with a little of its line on either side. */
export interface Sentence {
  /** What rules read: `raw`, with `PROTECTED` in place of all that is protected. */
  readonly text: string
  readonly raw: string
  /** What lies before this is already shown. It is 0 when the sentence opens its line. */
  readonly start: number
  /** What lies after this will come again, as the rest of an overlong sentence. */
  readonly end: number
}

export interface Edit {
  readonly start: number
  readonly end: number
  readonly text: string
}

export const ownText = ({ raw, start, end }: Sentence) => raw.slice(start, end)

/** Applies edits, given left to right, except those that overlap, or touch what is protected or shown. */
export function applyEdits(sentence: Sentence, edits: readonly Edit[]): Sentence {
  let text = ''
  let raw = ''
  let copied = 0
  for (const edit of edits) {
    if (edit.start < Math.max(copied, sentence.start) || edit.start >= sentence.end) continue
    if (sentence.text.slice(edit.start, edit.end).includes(PROTECTED)) continue
    text += sentence.text.slice(copied, edit.start) + edit.text
    raw += sentence.raw.slice(copied, edit.start) + edit.text
    copied = edit.end
  }
  if (copied === 0) return sentence
  return {
    text: text + sentence.text.slice(copied),
    raw: raw + sentence.raw.slice(copied),
    start: sentence.start,
    end: text.length + Math.max(0, sentence.end - copied),
  }
}

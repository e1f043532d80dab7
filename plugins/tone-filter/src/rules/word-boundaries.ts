const SPACED_LETTER = /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\d]/u
const UNSPACED_LETTER = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Hangul}ー]/u
/** Characters given to the segmenter on either side, which is more than nearly any word has. */
const CONTEXT_LENGTH = 8

let segmenter: Intl.Segmenter | undefined

/** Whether a word starts or ends at `index`: not inside "bossy", "boss's", "co-boss" or 老板娘. */
export function isWordBoundary(text: string, index: number): boolean {
  const [before, after] = [text.charAt(index - 1), text.charAt(index)]
  if (UNSPACED_LETTER.test(before) && UNSPACED_LETTER.test(after)) {
    segmenter ??= new Intl.Segmenter(undefined, { granularity: 'word' })
    const from = Math.max(0, index - CONTEXT_LENGTH)
    return (
      segmenter.segment(text.slice(from, index + CONTEXT_LENGTH)).containing(index - from)?.index ===
      index - from
    )
  }
  const joined = (near: string, far: string) => SPACED_LETTER.test(/[-'’]/.test(near) ? far : near)
  return !(joined(before, text.charAt(index - 2)) && joined(after, text.charAt(index + 1)))
}

/** Whether `index` falls within an occurrence of one of `phrases`. */
export function isWithin(text: string, index: number, phrases: readonly string[]): boolean {
  return phrases.some((phrase) => {
    const found = text.indexOf(phrase, index - phrase.length + 1)
    return found >= 0 && found <= index
  })
}

const KATAKANA = /[ァ-ヶ]/g
const KATAKANA_OFFSET = 0x60

/** The form in which text is matched: NFKC, lower case, katakana as hiragana, straight apostrophes. */
export function fold(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[‘’]/g, "'")
    .replace(KATAKANA, (kana) => String.fromCharCode(kana.charCodeAt(0) - KATAKANA_OFFSET))
}

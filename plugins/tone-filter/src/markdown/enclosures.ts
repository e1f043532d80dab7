/** Openers with their closers. These may run over many paragraphs. */
const PAIRS: ReadonlyMap<string, string> = new Map([
  ['「', '」'],
  ['『', '』'],
  ['｢', '｣'],
  ['“', '”'],
  ['„', '“'],
  ['«', '»'],
  ['《', '》'],
  ['〈', '〉'],
  ['〝', '〟'],
  ['＂', '＂'],
  ['"', '"'],
  ['{', '}'],
])
const MATHS: ReadonlyMap<string, string> = new Map([
  ['$$', '$$'],
  ['\\(', '\\)'],
  ['\\[', '\\]'],
  ['\\begin{', '\\end{'],
])
/** Enough for the longest opener, `\begin{`. */
const LOOKBEHIND = 7
const PRICE = /\$\d[\d,.]*[ぁ-ゖ、。，]$/
const WORD = /[a-z\d]/i
const SPACE = /^\s?$/

/** Follows what Markdown takes for plain text, but is not her own prose: quotations, maths and templates. */
export class EnclosureTracker {
  #recent = ''
  #closers: string[] = []
  #mathsCloser: string | undefined
  /** These two are also a currency and an apostrophe, so they end with the paragraph. */
  #dollar = false
  #singleQuote = false

  get inMaths(): boolean {
    return this.#dollar || this.#mathsCloser !== undefined
  }

  /** Whether the character is enclosed, or is itself an opener or a closer. */
  read(char: string): boolean {
    const previous = this.#recent.at(-1) ?? ''
    this.#recent = this.#recent.slice(-LOOKBEHIND) + char
    return this.#readMaths(char, previous) || this.#readPair(char, previous) || this.#readSingleQuote(char)
  }

  endParagraph(): void {
    this.#recent = ''
    this.#dollar = false
    this.#singleQuote = false
  }

  #readMaths(char: string, previous: string): boolean {
    if (this.#mathsCloser) {
      if (!this.#recent.endsWith(this.#mathsCloser)) return true
      if (char === '{') this.#closers.push('}')
      return this.#setMaths(undefined)
    }
    for (const [opener, closer] of MATHS) if (this.#recent.endsWith(opener)) return this.#setMaths(closer)
    if (PRICE.test(this.#recent)) this.#dollar = false
    if (char !== '$' || previous === '\\') return this.#dollar
    // In "$5 or $6" the second sign closes nothing.
    this.#dollar = !this.#dollar || SPACE.test(previous)
    return true
  }

  #setMaths(closer: string | undefined): true {
    this.#mathsCloser = closer
    this.#dollar = false
    this.#recent = ''
    return true
  }

  #readPair(char: string, previous: string): boolean {
    if (char === this.#closers.at(-1)) {
      this.#closers.pop()
      return true
    }
    const closer = PAIRS.get(char)
    const inches = char === '"' && /\d/.test(previous)
    if (closer && !inches) this.#closers.push(closer)
    return this.#closers.length > 0
  }

  #readSingleQuote(char: string): boolean {
    const [before, mark] = [this.#recent.at(-3) ?? ' ', this.#recent.at(-2) ?? ' ']
    if (this.#singleQuote) {
      if ("'’".includes(mark) && !SPACE.test(before) && !WORD.test(char)) this.#singleQuote = false
    } else if ("'‘".includes(mark) && !WORD.test(before) && !SPACE.test(char)) {
      this.#singleQuote = true
    }
    return this.#singleQuote
  }
}

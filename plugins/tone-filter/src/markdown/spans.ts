const TAG_START = /[a-z/]/i
/** Elements whose content is code or somebody else's words. */
const LITERAL_TAG = /<(?:code|pre|kbd|samp|var|tt|q|cite|blockquote|script|style|textarea|math)[\s>]$/i
const URL_START = /(?::\/\/|www\.)$/i
/** Enough for the longest literal tag, `<blockquote>`. */
const LOOKBEHIND = 12

/**
 * Follows one paragraph's inline syntax, a character at a time: code, HTML, links and URLs.
 * Where only later text could settle the meaning, it is `ambiguous`, and the rest of the paragraph is kept.
 */
export class InlineSpanTracker {
  ambiguous = false
  #recent = ''
  #escaped = false
  #backticks = 0
  /** The length of the run of backticks that opened the code span. */
  #code = 0
  #tag = false
  #attributeQuote = ''
  #brackets = 0
  #parentheses = 0
  #url = false

  /** Whether the character belongs to a span. */
  read(char: string): boolean {
    if (this.ambiguous) return true
    if (this.#readCode(char)) {
      this.#recent = '`'
      return true
    }
    const previous = this.#recent.at(-1)
    this.#recent = this.#recent.slice(-LOOKBEHIND) + char
    if (this.#tag) return this.#readTag(char)

    const escaped = this.#escaped
    this.#escaped = char === '\\' && !escaped
    if (this.#parentheses > 0) return escaped || this.#readDestination(char)

    if (char === ' ' || char === '\t') this.#url = false
    else if (URL_START.test(this.#recent)) this.#url = true
    const within = this.#url || this.#brackets > 0
    return escaped ? within : this.#readPunctuation(char, previous) || within
  }

  /** A span left open at the end of a line may or may not go on. */
  endLine(): void {
    this.read(' ')
    if (this.#code || this.#tag || this.#brackets || this.#parentheses) this.ambiguous = true
  }

  #readCode(char: string): boolean {
    if (char === '`') {
      if (this.#tag || this.#parentheses || this.#url) this.ambiguous = true
      if (this.#escaped) return false
      this.#backticks++
      return true
    }
    if (this.#backticks > 0) {
      if (this.#code === 0) this.#code = this.#backticks
      else if (this.#code === this.#backticks) this.#code = 0
      this.#backticks = 0
    }
    return this.#code > 0
  }

  #readTag(char: string): true {
    if (char === '<' || LITERAL_TAG.test(this.#recent)) this.ambiguous = true
    else if (char === this.#attributeQuote) this.#attributeQuote = ''
    else if (this.#attributeQuote) return true
    else if (char === '"' || char === "'") this.#attributeQuote = char
    else if (char === '>') this.#tag = false
    else if (char === '[') this.ambiguous = true
    return true
  }

  #readDestination(char: string): true {
    if (char === '(') this.#parentheses++
    else if (char === ')') this.#parentheses--
    else if (' \t<['.includes(char)) this.ambiguous = true
    return true
  }

  #readPunctuation(char: string, previous: string | undefined): boolean {
    if (previous === '<' && TAG_START.test(char)) this.#tag = true
    else if (previous === '<' && (char === '!' || char === '?')) this.ambiguous = true
    else if (previous === ']' && char === ':') this.ambiguous = true
    else if (previous === ']' && char === '(') this.#parentheses = 1
    else if (char === '|') this.ambiguous = true
    else if (char === '[') this.#brackets++
    else if (char === ']' && this.#brackets > 0) this.#brackets--
    else return false
    return true
  }
}

import { LiteralMasker } from './literals.ts'
import { ProseClassifier, type Role } from './prose-classifier.ts'
import { PROTECTED, type Sentence } from './sentence.ts'

/** The most that is ever held back, in UTF-16 code units. */
export const MAX_BUFFERED = 400
/** How much of the line on either side a rule may see. */
const CONTEXT_LENGTH = 48

const FULL_STOP = /[。．]/
const WIDE_MARK = /[！？]/
const MARK = /[!?！？]/
const LOW_SURROGATE = /[\uDC00-\uDFFF]/

export interface SentenceSink {
  /** A character that nothing may change. */
  pass(char: string): void
  /** Returns the sentence as it was shown. */
  sentence(sentence: Sentence): Sentence
}

/** Gathers the prose of streaming Markdown into sentences, and lets all else straight through. */
export class SentenceSplitter {
  readonly #sink: SentenceSink
  readonly #classifier = new ProseClassifier((char, role) => this.#read(char, role))
  readonly #literals = new LiteralMasker()
  #text = ''
  #raw = ''
  #start = 0
  #last = ''
  #blank = true

  constructor(sink: SentenceSink) {
    this.#sink = sink
  }

  push(text: string): void {
    this.#classifier.push(text)
  }

  end(): void {
    this.#classifier.end()
    this.#release()
  }

  #read(char: string, role: Role): void {
    if (role === 'block' || endsSentence(this.#last, char)) this.#release()
    this.#last = role === 'prose' ? char : ''
    if (char.trim()) this.#blank = false
    if (role === 'block') {
      this.#readBlock(char)
      return
    }

    const buffered = this.#raw.length - this.#start
    this.#text += role === 'prose' ? char : PROTECTED
    this.#raw += char
    if (role === 'span' && buffered === 0) {
      this.#setBuffer(this.#text, this.#raw, this.#raw.length)
      this.#sink.pass(char)
    } else if (FULL_STOP.test(this.#last)) {
      this.#release()
    } else if (buffered + 1 >= MAX_BUFFERED) {
      this.#release(CONTEXT_LENGTH)
    }
  }

  #readBlock(char: string): void {
    if (char === '\n') {
      if (!this.#blank && !/[^\uFFFC]/.test(this.#text)) this.#literals.skipMessage()
      this.#literals.endLine(this.#blank)
      this.#blank = true
    }
    this.#setBuffer('', '', 0)
    this.#sink.pass(char)
  }

  /** Hands over what is held, but for the last `lookahead` characters of a sentence that is not finished. */
  #release(lookahead = 0): void {
    const start = this.#start
    if (start === this.#raw.length) return
    let end = this.#raw.length - lookahead
    if (LOW_SURROGATE.test(this.#raw[end] ?? '')) end++
    const more = lookahead ? PROTECTED : ''
    const text = this.#literals.mask(this.#text, start) + more
    const shown = this.#sink.sentence({ text, raw: this.#raw + more, start, end })
    const length = shown.raw.length - more.length
    this.#setBuffer(shown.text.slice(0, length), shown.raw.slice(0, length), shown.end)
  }

  #setBuffer(text: string, raw: string, shown: number): void {
    const from = Math.max(0, shown - CONTEXT_LENGTH)
    this.#text = text.slice(from)
    this.#raw = raw.slice(from)
    this.#start = shown - from
  }
}

/** A full stop ends a sentence at once. Other marks come in runs, and an ASCII one may be part of a name. */
function endsSentence(last: string, next: string): boolean {
  if (last === '.') return next === ' '
  if (!MARK.test(last) || MARK.test(next)) return false
  return WIDE_MARK.test(last) || next === ' ' || next > '\u3000'
}

/** The sentences of a whole text, unchanged. */
export function sentencesOf(markdown: string): Sentence[] {
  const sentences: Sentence[] = []
  const splitter = new SentenceSplitter({
    pass() {},
    sentence(sentence) {
      sentences.push(sentence)
      return sentence
    },
  })
  splitter.push(markdown)
  splitter.end()
  return sentences
}

import { type BlockState, NO_BLOCKS, readLine } from './blocks.ts'
import { EnclosureTracker } from './enclosures.ts'
import { InlineSpanTracker } from './spans.ts'

/** `block` is whatever lies outside a line of prose: code, list markers, line breaks. `span` lies within one. */
export type Role = 'prose' | 'span' | 'block'

/** A line's kind is open for as long as it holds only these. */
const UNDECIDED = /[-+*>#`~=_|:.)\d \t]/
const MARKERS = /^(?:[ \t]|(?:[-+*]|\d+[.)]|#+)(?=[ \t]))*/
/** A line that opens with this many markers is a rule or a drawing. It passes as code and is not held back. */
const MAX_UNDECIDED = 120

/**
 * Tells her prose from everything else in streaming Markdown. It reads a character at a time, so how the
 * stream is cut cannot matter, and holds back only the markers that begin a line.
 */
export class ProseClassifier {
  readonly #emit: (char: string, role: Role) => void
  readonly #enclosures = new EnclosureTracker()
  #spans = new InlineSpanTracker()
  #blocks = NO_BLOCKS
  #line = ''
  #kind: BlockState['line'] | undefined
  #afterReturn = false

  constructor(emit: (char: string, role: Role) => void) {
    this.#emit = emit
  }

  push(text: string): void {
    for (const char of text.split('')) {
      if (char === '\n' || char === '\r') {
        if (char === '\r' || !this.#afterReturn) this.#endLine()
        this.#emit(char, 'block')
      } else {
        this.#line += char
        if (this.#kind) this.#read(char)
        else if (!UNDECIDED.test(char)) this.#decide()
        else if (this.#line.length > MAX_UNDECIDED) this.#decide('code')
      }
      this.#afterReturn = char === '\r'
    }
  }

  end(): void {
    if (!this.#kind) this.#decide()
  }

  #decide(kind?: 'code'): void {
    const { line, continues } = readLine(this.#blocks, this.#line)
    this.#kind = kind ?? line
    if (!continues) {
      this.#spans = new InlineSpanTracker()
      this.#enclosures.endParagraph()
    }
    if (this.#kind === 'protected') this.#spans.ambiguous = true
    const markers = MARKERS.exec(this.#line)?.[0].length ?? 0
    for (const char of this.#line.slice(0, markers)) this.#emit(char, 'block')
    for (const char of this.#line.slice(markers)) this.#read(char)
  }

  #read(char: string): void {
    this.#emit(char, this.#kind === 'code' ? 'block' : this.#roleOf(char))
  }

  #roleOf(char: string): Role {
    if (char === '`' && this.#enclosures.inMaths) this.#spans.ambiguous = true
    const spanned = this.#spans.read(char)
    // A quotation mark in code means nothing. Once the paragraph is ambiguous, any mark may be real.
    const enclosed =
      (!spanned || this.#spans.ambiguous || this.#enclosures.inMaths) && this.#enclosures.read(char)
    return spanned || enclosed ? 'span' : 'prose'
  }

  #endLine(): void {
    this.end()
    // What began like a fence may turn out to be a paragraph, whose spans went unread.
    if (this.#kind === 'code') this.#spans.ambiguous = true
    this.#spans.endLine()
    this.#enclosures.read('\n')
    this.#blocks = readLine(this.#blocks, this.#line)
    this.#line = ''
    const { kind } = this.#blocks.leaf
    this.#kind = kind === 'none' || kind === 'paragraph' ? undefined : 'code'
  }
}

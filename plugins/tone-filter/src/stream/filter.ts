import type { Change } from '../action-types.ts'
import { ownText, type Sentence } from '../markdown/sentence.ts'
import { SentenceSplitter } from '../markdown/splitter.ts'
import { createRewriter, type Voices } from '../rules/index.ts'
import { OutputBuffer } from './output-buffer.ts'

/** Rewrites one block of streaming text. Should it fail, that block passes through from there on. */
export class ToneFilter {
  readonly #output = new OutputBuffer()
  readonly #splitter: SentenceSplitter
  readonly #onFault: (error: unknown) => void
  /** The input from the start of what is held, and how much of it has since been dealt with. */
  #input = ''
  #consumed = 0
  #failed = false

  constructor(voices: Voices, onFault: (error: unknown) => void) {
    this.#onFault = onFault
    const rewrite = createRewriter(voices)
    this.#splitter = new SentenceSplitter({
      pass: (char) => {
        this.#output.write(char)
        this.#consumed += char.length
      },
      sentence: (original) => {
        const { sentence, rules } = rewrite(original)
        const before = consumed(original, sentence)
        const after = ownText(sentence)
        if (rules.length === 0) this.#output.write(after)
        else this.#output.change({ before, after, rules }, original.start === 0)
        this.#consumed += before.length
        return sentence
      },
    })
  }

  get changes(): readonly Change[] {
    return this.#output.changes
  }

  /** Returns what can be shown now. */
  push(text: string): string {
    this.#input += text
    return this.#run(() => this.#splitter.push(text))
  }

  /** Returns all that was still held. */
  end(): string {
    return this.#run(() => {
      this.#splitter.end()
      this.#output.end()
    })
  }

  #run(step: () => void): string {
    try {
      if (!this.#failed) step()
    } catch (error) {
      this.#failed = true
      this.#output.restore()
      this.#onFault(error)
    }
    const rest = this.#input.slice(this.#consumed)
    this.#input = this.#failed ? '' : rest
    this.#consumed = 0
    return this.#output.take() + (this.#failed ? rest : '')
  }
}

/** The part of the original that became `shown`: an edit may reach past the end of an overlong sentence. */
function consumed({ raw, start }: Sentence, shown: Sentence): string {
  return raw.slice(start, raw.length - (shown.raw.length - shown.end))
}

/** Filters a whole text at once, and lets a fault through. */
export function filterText(text: string, voices: Voices): { text: string; changes: readonly Change[] } {
  const filter = new ToneFilter(voices, (error) => {
    throw error
  })
  return { text: filter.push(text) + filter.end(), changes: filter.changes }
}

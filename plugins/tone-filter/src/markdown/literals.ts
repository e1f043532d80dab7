import { wordPattern } from '../words.ts'
import { PROTECTED } from './sentence.ts'

const ERROR_LABEL = wordPattern((words) => words.errorLabels, 'i')
const ERROR_INTRODUCTION = wordPattern((words) => words.errorIntroductions, 'i')
const ERROR_QUOTED = wordPattern((words) => words.errorsQuoted, 'i')
const LETTER_OPENING = wordPattern((words) => words.letterMarks)
/** `bash: …`, a key of front matter, a log level, a comment, or a line of code without its fence. */
const MACHINE_LINE =
  /^(?:[a-z][\w./-]*: |[\w./-]+:\d|(?:ERROR|WARN|WARNING|FATAL|INFO|DEBUG)\b|npm (?:ERR|error|warn)|\/[/*]|(?:const|let|var|def|echo|print|printf|git) )/

const ASCII_RUN = /[\w@#&%+=~.:/\\-]*[\w/\\]/g
const NOT_A_WORD = /[\d_@#&%+=.:/\\]|^-/
const UNBROKEN = /[^\s、。，,！？!?（）()*\uFFFC]+/g
/** A slash, an extension or an operator joined to Japanese or Chinese, which have no spaces to end a name. */
const PATH_SIGN = /[/\\_=@]|\.[a-z]/gi
const PARTICLE = /[はをがにでともへ]/
const ASCII = /[!-~]/

/** Protects what no syntax marks: paths, names, numbers, error messages, and a letter that she is drafting. */
export class LiteralMasker {
  #until: 'line' | 'paragraph' | 'reply' | undefined
  #errorFollows = false

  /** Returns `text` with more of it `PROTECTED`. `start` is where its new part begins. */
  mask(text: string, start: number): string {
    if (LETTER_OPENING.test(text.slice(start))) this.#until = 'reply'
    if (this.#errorFollows) this.#until ??= 'paragraph'
    if (start === 0 && MACHINE_LINE.test(text)) this.#until ??= 'line'
    this.#errorFollows = !this.#until && ERROR_INTRODUCTION.test(text)
    if (this.#until || ERROR_QUOTED.test(text.slice(start))) return PROTECTED.repeat(text.length)

    const label = text.search(ERROR_LABEL)
    if (label < 0) return maskNames(text)
    this.#until = 'line'
    return maskNames(text.slice(0, label)).padEnd(text.length, PROTECTED)
  }

  endLine(blank: boolean): void {
    if (this.#until === 'line' || (blank && this.#until === 'paragraph')) this.#until = undefined
  }

  /** A line that is all code or quotation was the error message that had been announced. */
  skipMessage(): void {
    this.#errorFollows = false
  }
}

function maskNames(text: string): string {
  return text
    .replace(UNBROKEN, maskWidePath)
    .replace(ASCII_RUN, (run) => (NOT_A_WORD.test(run) ? PROTECTED.repeat(run.length) : run))
}

/** Finds 私のメモ/日記.txt in a run of text, and leaves 私は and を見ました around src/a.ts. */
function maskWidePath(run: string): string {
  const signs = Array.from(run.matchAll(PATH_SIGN))
  const [first, last] = [signs[0], signs.at(-1)]
  if (!first || !last || /^[!-~]*$/.test(run)) return run
  const [before = '/', after = '/'] = [run[first.index - 1], run[last.index + 1]]
  const opensInAscii = ASCII.test(before) || (PARTICLE.test(before) && ASCII.test(run[first.index + 1] ?? ''))
  const start = opensInAscii ? first.index : 0
  const tail = /^[\w.-]*/.exec(run.slice(last.index + 1))?.[0] ?? ''
  const end = ASCII.test(after) || PARTICLE.test(after) ? last.index + 1 + tail.length : run.length
  return run.slice(0, start).padEnd(end, PROTECTED) + run.slice(end)
}

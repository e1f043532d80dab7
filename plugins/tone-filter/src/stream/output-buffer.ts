import type { Change } from '../action-types.ts'
import { MAX_BUFFERED } from '../markdown/splitter.ts'
import { PLAIN_START } from '../rules/removal.ts'

/** How many changes of one reply are logged, so that a long reply does not push all others out of the log. */
const MAX_CHANGES = 20
const PARAGRAPH_START = /\n\r?\n$/

/**
 * Collects what is to be shown. A sentence deleted from the start of a line waits for what follows: it
 * comes back if its going would leave the reply empty, or turn what follows into something else.
 */
export class OutputBuffer {
  /** The first few. */
  readonly changes: Change[] = []
  #ready = ''
  /** The last few characters shown. */
  #tail = ''
  #deleted: Change | undefined
  /** The white space since the deleted sentence. */
  #gap = ''

  change(change: Change, opensLine: boolean): void {
    if (!opensLine || change.after.trim()) {
      this.write(change.after)
      this.#recordChange(change)
      return
    }
    const earlier = this.#deleted?.before ?? ''
    if (earlier.length > MAX_BUFFERED || /[\r\n]/.test(this.#gap)) this.restore()
    this.#deleted = {
      ...change,
      before: (this.#deleted?.before ?? '') + this.#gap + change.before,
      after: '',
    }
    this.#gap = ''
  }

  write(text: string): void {
    if (!this.#deleted) {
      this.#show(text)
      return
    }
    const content = text.trimStart()
    this.#gap += text.slice(0, text.length - content.length)
    if (!content) return
    if (this.#canDropBefore(content)) this.#drop()
    else this.restore()
    this.#show(content)
  }

  end(): void {
    if (this.#tail.endsWith('\n')) this.#drop()
    else this.restore()
  }

  restore(): void {
    this.#show((this.#deleted?.before ?? '') + this.#gap)
    this.#deleted = undefined
    this.#gap = ''
  }

  take(): string {
    const ready = this.#ready
    this.#ready = ''
    return ready
  }

  #canDropBefore(content: string): boolean {
    if (!/[\r\n]/.test(this.#gap)) return PLAIN_START.test(content)
    const opensReply = this.#tail === ''
    if (opensReply && PARAGRAPH_START.test(this.#gap)) return true
    const opensParagraph = opensReply || PARAGRAPH_START.test(this.#tail)
    return opensParagraph && this.#gap.endsWith('\n') && /^\p{L}/u.test(content)
  }

  #drop(): void {
    if (this.#deleted) this.#recordChange(this.#deleted)
    this.#deleted = undefined
    this.#gap = ''
  }

  #show(text: string): void {
    this.#ready += text
    this.#tail = (this.#tail + text).slice(-3)
  }

  #recordChange(change: Change): void {
    if (this.changes.length < MAX_CHANGES) this.changes.push(change)
  }
}

export const CORRECTION_KINDS = ['vague', 'emoji', 'casual', 'polite', 'address', 'phrase', 'rename'] as const
export type CorrectionKind = (typeof CORRECTION_KINDS)[number]

/** What each language supplies. Every entry is the source of a regular expression. */
export interface Words {
  /** A character that every clause in this language has. */
  readonly script: string

  /** The rest of the line is an error message. */
  readonly errorLabels: readonly string[]
  /** The next paragraph is an error message. */
  readonly errorIntroductions: readonly string[]
  /** The sentence holds an error message without quotation marks. */
  readonly errorsQuoted: readonly string[]
  /** A letter or a translation begins with this sentence. */
  readonly letterMarks: readonly string[]

  /** Directly before an emoji, and directly after one, these show that it stands for a word of the sentence. */
  readonly beforeNeededEmoji: readonly string[]
  readonly afterNeededEmoji: readonly string[]

  /** An emoji between `before` and `after` does the work of a full stop, and `fullStop` takes its place. */
  readonly sentenceBreak: { readonly before: string; readonly after: string; readonly fullStop: string }

  /** Sentences that show a register. One that shows both is taken as polite. */
  readonly politeMarks: readonly string[]
  readonly casualMarks: readonly string[]

  /** The user asks for a text in somebody else's voice. These three lists are for `compileMatcher`. */
  readonly draftRequests: readonly string[]
  /** The user asks for a change to it. */
  readonly draftEdits: readonly string[]
  /** The user has turned to something else. */
  readonly draftEndings: readonly string[]

  /** "Stop", which `corrections` write as `{stop}`. */
  readonly stop: string
  /** Whole clauses that correct her. The group `words` is what they name; `{quote}` is a quotation. */
  readonly corrections: Readonly<Record<CorrectionKind, readonly string[]>>
  /** What may stand before and after such a clause. */
  readonly openers: readonly string[]
  readonly closers: readonly string[]
  /** Anywhere in the message, these show that it is about someone else. */
  readonly hearsay: readonly string[]
  /** These show that it may be about the wording of the work, and not hers. */
  readonly work: readonly string[]
}

import type { Abuse, Kindness } from './verdict.ts'

export type Pattern = Pick<RegExp, 'exec'>

/** All that the classifier knows about one language. Patterns see one folded sentence at a time. */
export interface Grammar {
  /** Whether a sentence may be in this language. */
  readonly script: RegExp
  /** Stands in for her name, so that talking about her counts as talking to her. */
  readonly you: string
  /** Applied in order, so that the patterns need to know only one spelling. */
  readonly spellings: readonly (readonly [RegExp, string])[]
  /** Wording whose grammar alone points at the listener. */
  readonly aimed: Readonly<Record<Abuse | 'curt', readonly Pattern[]>>
  /** Name-calling with no subject: hers, unless the talk is of another person or of one's own slip. */
  readonly nameCalling: readonly Pattern[]
  /** Scorn with no subject that suits a thing as well: hers only if the talk is of nothing else. */
  readonly scorn: readonly Pattern[]
  /** What a clause is about. */
  readonly about: Readonly<Record<'her' | 'person' | 'thing', RegExp>>
  /** Negation, reported speech, supposition and mention, in the text on either side of a match. */
  readonly disowned: Readonly<Record<'before' | 'after', readonly Pattern[]>>
  /** Takes back the sting of the whole message: "just kidding". */
  readonly joking: RegExp
  readonly kind: Readonly<Record<Kindness, readonly Pattern[]>>
  /** Makes kind words sarcasm. */
  readonly sarcasm: RegExp
  readonly selfBlame: readonly Pattern[]
  readonly frustration: readonly Pattern[]
}

/** A list of words or patterns, separated by commas or line breaks, as one alternation. */
export function any(list: TemplateStringsArray, ...parts: string[]): string {
  const entries = String.raw(list, ...parts).split(/\s*\n\s*|, /)
  return `(?:${entries.filter(Boolean).join('|')})`
}

/** A pattern in which word lists can be interpolated. */
export function re(pattern: TemplateStringsArray, ...parts: string[]): RegExp {
  return new RegExp(String.raw(pattern, ...parts))
}

/**
 * Patterns that are tried only on a sentence that holds `clue`. Compiling them all takes a tenth of a second,
 * which an ordinary request should not have to wait for.
 */
export function given(clue: RegExp, patterns: readonly RegExp[]): Pattern[] {
  return patterns.map((pattern) => ({ exec: (text) => (clue.test(text) ? pattern.exec(text) : null) }))
}

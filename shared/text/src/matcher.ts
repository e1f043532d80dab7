import { couldMatch } from './could-match.ts'
import { fold } from './fold.ts'
import { lazy } from './lazy.ts'

/** Regular-expression sources: one list, or one per language. */
export type Patterns = readonly string[] | Readonly<Record<string, readonly string[]>>

/** Every method takes text that has been through `fold`. */
export interface Matcher {
  test(folded: string): boolean
  /** The matched phrases, left to right. */
  matches(folded: string): string[]
  /** The text with a space in place of each match: the way to rule out idioms before another test. */
  remove(folded: string): string
}

const NOT_INSIDE_A_WORD = '(?<![a-z0-9](?=[a-z0-9]))'
const NEEDS_UNICODE_MODE = /\\[pPu]\{|[\u{10000}-\u{10ffff}]/u
/**
 * Compiling all the lists takes a tenth of a second, and a one-shot run uses most of them only this often. Until
 * then, only the patterns that could match are compiled.
 */
const USES_BEFORE_COMPILING_ALL = 2
/** Looking for each word by itself in a longer text would take longer than compiling. */
const LONGEST_TEXT_TO_SIFT = 4000

/**
 * Compiles a word list. Patterns are written naturally (バグ, ！) and folded here, but Latin letters must be
 * lower case. A match never starts or ends inside a Latin word. `{name}` stands for `terms[name]`.
 * Bound every gap (`.{0,20}`, never `.*`) and matching stays linear.
 */
export function compileMatcher(patterns: Patterns, terms: Readonly<Record<string, string>> = {}): Matcher {
  const sources = Object.values(patterns)
    .flat()
    .map((pattern: string) => expand(pattern, terms))
  // Most lists are for a language that this user never writes.
  const foldedSources = lazy(() => sources.map(foldPattern))
  const wholeList = lazy(() => regexOf(foldedSources()))
  let uses = 0
  const regexFor = (text: string) =>
    uses++ < USES_BEFORE_COMPILING_ALL && text.length <= LONGEST_TEXT_TO_SIFT
      ? regexOf(foldedSources().filter((source) => couldMatch(source, text)))
      : wholeList()
  return {
    test: (folded) => folded.search(regexFor(folded)) >= 0,
    matches: (folded) => folded.match(regexFor(folded)) ?? [],
    remove: (folded) => folded.replace(regexFor(folded), ' '),
  }
}

function regexOf(sources: readonly string[]): RegExp {
  const source = `${NOT_INSIDE_A_WORD}(?:${sources.join('|') || '(?!)'})${NOT_INSIDE_A_WORD}`
  // Unicode mode takes much longer to compile, so only a list that needs it pays for it.
  return new RegExp(source, NEEDS_UNICODE_MODE.test(source) ? 'gu' : 'g')
}

function expand(pattern: string, terms: Readonly<Record<string, string>>): string {
  return pattern.replace(/(?<!\\[pPu])\{([a-z]\w*)\}/g, (_, name: string) => {
    const term = terms[name]
    if (term === undefined) throw new Error(`The pattern ${pattern} uses an unknown term, {${name}}.`)
    return `(?:${expand(term, terms)})`
  })
}

/** ASCII is regex syntax and stays. What folds into syntax (？ into ?) is escaped. */
function foldPattern(pattern: string): string {
  return pattern.replace(/\P{ASCII}+/gu, (run) => fold(run).replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'))
}

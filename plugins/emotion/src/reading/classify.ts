/** The rules' provisional verdict on a message: instant, and limited to what is nearly certain. */
import { compileMatcher, fold } from '@persona-core/text'
import { verdictWords } from '../languages/verdict-words.ts'
import type { WordTable } from '../languages/word-table.ts'
import { isOffence, OFFENCES, UPSET, type Verdict } from './verdict.ts'

/** Takes the place of her name in the text, so that the patterns need not be compiled for each persona. */
const HER_NAME = '\uE000'

/** Tests one list in every language, since people mix languages in a sentence. */
function matcherOf(pick: (table: WordTable) => readonly string[]): (text: string) => boolean {
  // Compiled one by one, the patterns take a third of the time that one long expression would.
  const matchers = Object.values(verdictWords).flatMap((table) =>
    pick(table).map((pattern) => compileMatcher([pattern], { ...table.terms, her: HER_NAME })),
  )
  return (text) => matchers.some((matcher) => matcher.test(text))
}

const isNotMeant = matcherOf((table) => table.notMeant)

/** The first that matches wins. An apology often repeats the insult, and an insult often comes with thanks. */
const RULES = (['apology', ...OFFENCES, 'care', 'thanks', ...UPSET] as const).map((verdict) => ({
  verdict,
  matches: matcherOf((table) => table.verdicts[verdict]),
}))

/** `prose` is the user's own words, without code, logs or quotations. */
export function classify(prose: string, herName?: string): Verdict {
  const text = withHerNameMarked(fold(prose).replace(/[^\S\n]+/g, ' '), herName)
  const verdict = RULES.find(({ matches }) => matches(text))?.verdict ?? 'neutral'
  return isOffence(verdict) && isNotMeant(text) ? 'neutral' : verdict
}

function withHerNameMarked(text: string, name: string | undefined): string {
  if (!name) return text
  const literal = fold(name).replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
  return text.replace(new RegExp(`(?<![a-z])${literal}(?![a-z])`, 'g'), HER_NAME)
}

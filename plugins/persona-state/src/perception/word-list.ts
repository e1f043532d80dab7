import { compileMatcher, type Matcher } from '@persona-core/text'
import { perceptionWords } from '../languages/perception-words.ts'
import type { ListName } from '../languages/word-table.ts'

/** One list in every language whose script the text uses, since people mix languages in a sentence. */
export function wordList(name: ListName): Pick<Matcher, 'test' | 'remove'> {
  const languages = Object.values(perceptionWords).map(({ script, terms, lists }) => ({
    script,
    matcher: compileMatcher(lists[name], terms),
  }))
  const matchersFor = (text: string) =>
    languages.filter(({ script }) => script.test(text)).map(({ matcher }) => matcher)
  return {
    test: (folded) => matchersFor(folded).some((matcher) => matcher.test(folded)),
    remove: (folded) => matchersFor(folded).reduce((rest, matcher) => matcher.remove(rest), folded),
  }
}

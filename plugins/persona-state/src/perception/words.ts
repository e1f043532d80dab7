import { compileMatcher, type Matcher } from '@persona-core/text'
import en from './words/en.json' with { type: 'json' }
import ja from './words/ja.json' with { type: 'json' }
import zh from './words/zh.json' with { type: 'json' }

type ListName = Exclude<keyof typeof en, 'script' | 'terms'>

/** One list in every language whose script the text uses, since people mix languages in a sentence. */
export function wordList(name: ListName): Matcher {
  const lists = [en, ja, zh].map((words) => ({
    script: new RegExp(words.script),
    matcher: compileMatcher(words[name], words.terms),
  }))
  const matchersFor = (text: string) =>
    lists.filter(({ script }) => script.test(text)).map(({ matcher }) => matcher)
  return {
    test: (folded) => matchersFor(folded).some((matcher) => matcher.test(folded)),
    matches: (folded) => matchersFor(folded).flatMap((matcher) => matcher.matches(folded)),
    remove: (folded) => matchersFor(folded).reduce((rest, matcher) => matcher.remove(rest), folded),
  }
}

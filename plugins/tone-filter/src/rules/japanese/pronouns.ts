import { ja } from '../../languages/ja.ts'
import { editMatches, type RuleFactory } from '../rule.ts'
import { isWithin } from '../word-boundaries.ts'
import { analyse, forAnalysis, hasTag, type Word } from './morphology.ts'

const CONTEXT_LENGTH = 5
/** Between a pause and a particle, a pronoun needs no analysis. */
const PAUSE = /(?:^|[、。！？])$/
const PARTICLE = /^[はがのもをにと]/
const TITLE = /君|キミ/
/** In a sentence about pronouns, they are mentioned and not used. */
const ABOUT_PRONOUNS = /[一二]人称|代名詞/

/** Her own words for "I" and "you". 自分 stays, since it is so often reflexive. */
export const pronounRule: RuleFactory = ({ language, firstPerson, secondPerson }) => {
  const swaps = new Map([
    ...swapsTo(firstPerson, ja.firstPersons),
    ...swapsTo(secondPerson, ja.secondPersons),
  ])
  if (language !== 'ja' || swaps.size === 0) return undefined
  const pattern = new RegExp([...swaps.keys()].join('|'), 'g')
  return {
    name: 'pronoun',
    edits: ({ text }) =>
      editMatches(text, pattern, ([form], start, end) => {
        if (ABOUT_PRONOUNS.test(text) || isWithin(text, start, ja.notPronouns)) return undefined
        const before = forAnalysis(text.slice(Math.max(0, start - CONTEXT_LENGTH), start))
        const after = forAnalysis(text.slice(end, end + CONTEXT_LENGTH))
        return isPronoun(before, form, after) ? { start, end, text: swaps.get(form) ?? form } : undefined
      }),
  }
}

function swapsTo(herPronoun: string | undefined, forms: readonly string[]): [string, string][] {
  return herPronoun
    ? forms.filter((form) => !herPronoun.includes(form)).map((form) => [form, herPronoun])
    : []
}

function isPronoun(before: string, form: string, after: string): boolean {
  if (PAUSE.test(before) && PARTICLE.test(after) && /\p{sc=Han}/u.test(form)) return true
  const words = analyse(before + form + after)
  let offset = 0
  const index = words.findIndex(({ surface }) => {
    offset += surface.length
    return offset > before.length
  })
  const [previous, word, next] = [words[index - 1], words[index], words[index + 1]]
  if (!word || offset - word.surface.length !== before.length) return false
  // The dictionary has 僕ら and 君たち as words of their own.
  if (word.surface.replace(/(?:ら|たち|達)$/, '') !== form) return false
  // It also takes the 君 of 明日君に for the suffix of a name.
  const afterAdverb = form === '君' && hasTag(previous, '名詞,副詞可能', '副詞')
  return (
    (afterAdverb || hasTag(word, '名詞,代名詞')) && startsPhrase(previous, form) && endsPhrase(next, form)
  )
}

function startsPhrase(previous: Word | undefined, form: string): boolean {
  if (!previous || hasTag(previous, '名詞,副詞可能', '名詞,非自立,副詞可能', '名詞,接尾,副詞可能'))
    return true
  if (hasTag(previous, '接頭詞')) return false
  if (!hasTag(previous, '名詞', 'UNK') || !/[\p{L}\p{N}]$/u.test(previous.surface)) return true
  // After a noun, 君 is a title, and a lone kanji is likely half of a word that the dictionary lacks.
  return !TITLE.test(form) && previous.surface.length > 1
}

/** In 私東京に行く a particle is dropped. But one more kanji, or any noun after 君, may make a compound. */
function endsPhrase(next: Word | undefined, form: string): boolean {
  if (!next || !hasTag(next, '名詞', 'UNK', '接頭詞') || !/^\p{L}/u.test(next.surface)) return true
  if (hasTag(next, '名詞,副詞可能', '名詞,代名詞', '名詞,非自立', '名詞,数')) return true
  return ja.afterPronouns.includes(next.surface) || (next.surface.length > 1 && !TITLE.test(form))
}

// Swaps Japanese pronouns for her own. The dictionary splits or lacks many words that contain one (私掠船), so a
// pronoun is swapped only where the words on both sides of it are known to stand apart from it.

import ja from '../../languages/ja/grammar-words.ts'
import { editMatches, type RuleFactory } from '../rule.ts'
import { isWithin } from '../word-boundaries.ts'
import { analyse, forAnalysis, hasTag, type Word } from './morphology.ts'

/** Characters analysed on either side: enough for a particle and the whole word beyond it. */
const CONTEXT_LENGTH = 6
/** These are also titles, as in 山田君. */
const TITLE = /君|キミ/
/** In a sentence about pronouns, they are mentioned and not used. */
const ABOUT_PRONOUNS = /[一二]人称|代名詞/
/** 今, 明日 and the like, which stand next to a pronoun without a particle. */
const ADVERBIAL = ['副詞', '名詞,副詞可能', '名詞,非自立,副詞可能', '名詞,接尾,副詞可能']
const KANJI = /^\p{sc=Han}+$/u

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
  const words = analyse(before + form + after)
  let offset = 0
  const index = words.findIndex(({ surface }) => {
    offset += surface.length
    return offset > before.length
  })
  const [previous, word] = [words[index - 1], words[index]]
  if (!word || offset - word.surface.length !== before.length) return false
  // The dictionary has 僕ら and 君たち as words of their own.
  if (word.surface.replace(/(?:ら|たち|達)$/, '') !== form) return false
  // It also takes the 君 of 明日君に for the suffix of a name.
  const readAsPronoun = hasTag(word, '名詞,代名詞') || (form === '君' && hasTag(previous, ...ADVERBIAL))
  return readAsPronoun && startsPhrase(previous, form) && endsPhrase(words.slice(index + 1), form)
}

function startsPhrase(previous: Word | undefined, form: string): boolean {
  if (!previous || !/[\p{L}\p{N}]$/u.test(previous.surface) || hasTag(previous, ...ADVERBIAL)) return true
  if (hasTag(previous, '接頭詞') || isPartOfUnknownWord(previous)) return false
  return !(TITLE.test(form) && hasTag(previous, '名詞', 'UNK'))
}

function endsPhrase([next, second]: readonly Word[], form: string): boolean {
  if (!next || !/^\p{L}/u.test(next.surface)) return true
  // In old set phrases が means "of": 君が代, 君が袖.
  if (form === '君' && next.surface === 'が')
    return !(hasTag(second, '名詞,一般', '名詞,接尾') && isOneKanji(second))
  if (hasTag(next, '助詞', '助動詞', '名詞,代名詞', ...ADVERBIAL)) return true
  const suffixes = [next.surface, next.surface + second?.surface]
  if (suffixes.some((suffix) => ja.afterPronouns.includes(suffix))) return true
  if (isPartOfUnknownWord(next)) return false
  // A particle may be dropped before a verb or a place (私東京に行く), but another noun may make a compound.
  return !hasTag(next, '名詞', 'UNK', '接頭詞') || hasTag(next, '名詞,固有名詞,地域', '名詞,非自立')
}

const isOneKanji = (word: Word | undefined) => word?.surface.length === 1 && KANJI.test(word.surface)

/** What the dictionary lacks, it reads as unknown kanji or katakana, or as one kanji after another. */
const isPartOfUnknownWord = (word: Word) =>
  isOneKanji(word) || (hasTag(word, 'UNK') && /[ァ-ー\p{sc=Han}]/u.test(word.surface))

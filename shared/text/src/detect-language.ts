import marks from './language-marks.json' with { type: 'json' }
import type { Language } from './languages.ts'
import { countOf, headAndTail } from './sample.ts'

const SAMPLE = 2000
/** Japanese does not go this long without kana. */
const LONGEST_KANJI_RUN = 6

const ENGLISH_WORDS = new Set(marks.englishWords.split(' '))
const OTHER_LATIN_WORDS = new Set(marks.otherLatinWords.split(' '))
const CHINESE = new RegExp(`${marks.chineseOnly}|${marks.chineseWords}`, 'g')
const JAPANESE = new RegExp(marks.japaneseOnly)
const OTHER_SCRIPT = /[^\P{L}\p{sc=Latin}\p{sc=Han}\p{sc=Common}ぁ-ヿ]/gu

/**
 * The language that `text` is written in; undefined for any other language, or for none.
 * `hint` decides text that could be Japanese or Chinese, such as 了解.
 */
export function detectLanguage(text: string, hint?: Language): Language | undefined {
  const sample = headAndTail(text, SAMPLE).normalize('NFKC').toLowerCase()
  const kana = countOf(sample, /[ぁ-ゖァ-ヺ]/g)
  const han = countOf(sample, /\p{sc=Han}/gu)
  const other = countOf(sample, OTHER_SCRIPT)
  const words = sample.match(/\p{sc=Latin}+/gu) ?? []
  // Only function words count for English: identifiers turn up in every language.
  const english = words.filter((word) => ENGLISH_WORDS.has(word)).length

  // The margin keeps kaomoji such as (´Д｀) from passing for Russian.
  if (other > kana + han + english * 3 && (other > 1 || words.length === 0)) return undefined
  if (kana + han > 0 && kana + han >= english * 2) return japaneseOrChinese(sample, kana, han, hint)
  if (words.length === 0) return undefined
  const foreign = words.filter((word) => OTHER_LATIN_WORDS.has(word) || /[^a-z]/.test(word)).length
  return foreign > english ? undefined : 'en'
}

function japaneseOrChinese(text: string, kana: number, han: number, hint?: Language): Language | undefined {
  const chinese = countOf(text, CHINESE)
  if (kana > 0) return chinese >= 2 && han > kana ? 'zh' : 'ja'
  if (chinese > 0) return 'zh'
  if (JAPANESE.test(text)) return 'ja'
  if (hint === 'ja' || hint === 'zh') return hint
  return han > LONGEST_KANJI_RUN ? 'zh' : undefined
}

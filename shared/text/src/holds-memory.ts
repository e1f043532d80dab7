// Tells whether a stored sentence must go when a memory is forgotten.

import { fold } from './fold.ts'
import { lazy } from './lazy.ts'

/** She retells a memory in her own words, which keep about half of its content words. */
const MIN_SHARE = 0.5

/** Grammar, and the words with which nearly every memory or reply refers to the two of them. */
const COMMON_WORDS = new Set(
  `the and for with from that this has have had was were are not but they their you your she her his its who
  user called named ユーザー ユーザ 名前 私 僕 君 用户 我 你 他 她 的 了 是 在 有 和 叫 很 一个 我的 你的 他的`.split(
    /\s+/,
  ),
)
const CONTENT = /^(?:\p{sc=Han}+|[ァ-ー]{2,}|\p{N}+|(?![ぁ-ゖ])\p{L}{3,})/u

const segmenter = lazy(() => new Intl.Segmenter(undefined, { granularity: 'word' }))

/** Without a plural's s, or the kana that inflect a kanji. */
function contentWordsOf(text: string): Set<string> {
  const words = Array.from(segmenter().segment(text.normalize('NFKC').toLowerCase()))
    .flatMap(({ segment }) => CONTENT.exec(segment) ?? [])
    .filter((word) => !COMMON_WORDS.has(word))
  return new Set(words.map((word) => word.replace(/s$/, '')))
}

/** Whether `text` states the memory, in its words or in others. A name that the two share is not enough. */
export function holdsMemory(text: string, memory: string): boolean {
  const wanted = contentWordsOf(memory)
  if (wanted.size === 0) return memory.trim() !== '' && fold(text).includes(fold(memory.trim()))
  const present = contentWordsOf(text)
  const found = [...wanted].filter((word) => present.has(word)).length
  return found >= Math.min(2, wanted.size) && found >= MIN_SHARE * wanted.size
}

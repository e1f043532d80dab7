// Finds the plain form of a polite predicate: 書きます is 書く.

import ja from '../../languages/ja/grammar-words.ts'
import { conjugate, type VerbForm } from './conjugate.ts'
import { analyse, hasTag, type Word } from './morphology.ts'

/** A predicate without its politeness. */
export interface PlainPredicate {
  /** The text before the polite ending that `text` takes the place of. */
  readonly replaces: string
  readonly text: string
  /** A `noun` still needs its copula, which depends on what follows. `reason` is the ん of 〜んです. */
  readonly kind: 'complete' | 'volitional' | 'noun' | 'reason'
}

const VERB_FORMS: Readonly<Record<string, VerbForm>> = {
  ます: 'present',
  ました: 'past',
  ません: 'negative',
  ませんでした: 'negativePast',
  ましょう: 'volitional',
}

/** The plain form of `clause` followed by a polite `ending`, or nothing when that is not certain. */
export function toPlain(clause: string, ending: string): PlainPredicate | undefined {
  const words = analyse(`${clause}${ending}。`).slice(0, -1)
  let tail = ''
  while (tail.length < ending.length && hasTag(words.at(-1), '助動詞')) tail = words.pop()?.surface + tail
  if (tail !== ending) return undefined
  const form = VERB_FORMS[ending]
  return form ? plainVerb(words, form) : plainCopula(words, ending === 'でした')
}

function plainVerb(words: readonly Word[], form: VerbForm): PlainPredicate | undefined {
  const verb = verbAtEnd(words)
  const text = verb && conjugate(verb, form)
  if (!verb || !text) return undefined
  return { replaces: verb.surface, text, kind: form === 'volitional' ? 'volitional' : 'complete' }
}

function verbAtEnd(words: readonly Word[]): Word | undefined {
  const [last, previous] = [words.at(-1), words.at(-2)]
  if (!last) return undefined
  const readAs = (base: string, conjugation: string) => ({ ...last, base, conjugation })
  const afterTe = hasTag(previous, '助詞,接続助詞') && hasTag(words.at(-3), '動詞')

  // The dictionary misreads these contractions: 見てます, やっちゃいます.
  if (/^[てで]$/.test(last.surface))
    return hasTag(previous, '動詞') ? readAs(`${last.surface}る`, '一段') : undefined
  if (last.surface === 'い' && /[ちじ]ゃ$/.test(previous?.surface ?? '')) {
    return afterTe ? readAs('う', '五段') : undefined
  }
  if (last.surface === '足り') return readAs('足りる', '一段')
  if (last.surface === 'あり' && hasTag(last, '助動詞')) return readAs('ある', '五段')
  if (!hasTag(last, '動詞') || last.form !== '連用形' || ja.honorificVerbs.includes(last.base))
    return undefined
  if (ja.ambiguousStems.includes(last.surface)) {
    return afterTe && ja.auxiliaryVerbs.includes(last.base) ? last : undefined
  }
  // お送りします is humble as a whole, and has no plain form.
  if (last.base === 'する' && isHumble(words.slice(0, -1))) return undefined
  if (isUnsureSplit(last, previous)) return undefined
  return last
}

function isHumble(before: readonly Word[]): boolean {
  const [prefix, noun] = [before.at(-2), before.at(-1)]
  if (!noun || hasTag(noun, '助詞')) return false
  return /^[おご御]$/.test(prefix?.surface ?? '') || /^[おご御]\p{sc=Han}/u.test(noun.surface)
}

/** A kana or two straight after a noun or verb may be the tail of a word that the dictionary lacks: ググります. */
function isUnsureSplit(verb: Word, previous: Word | undefined): boolean {
  if (!/^[ぁ-ゖ]{1,2}$/.test(verb.surface) || ja.lightVerbs.includes(verb.base)) return false
  if (hasTag(previous, '動詞')) return !hasTag(verb, '動詞,接尾', '動詞,非自立')
  return hasTag(previous, '名詞', 'UNK') && !hasTag(previous, '名詞,副詞可能')
}

function plainCopula(words: readonly Word[], past: boolean): PlainPredicate | undefined {
  const last = words.at(-1)
  if (!last) return undefined
  if (isAdjectival(last)) return past ? undefined : { replaces: '', text: '', kind: 'complete' }
  if (!takesCopula(last)) return undefined
  if (past) return { replaces: '', text: 'だった', kind: 'complete' }
  const isReason = /^[んの]$/.test(last.surface) && hasTag(words.at(-2), '動詞', '形容詞', '助動詞')
  return isReason
    ? { replaces: last.surface, text: '', kind: 'reason' }
    : { replaces: '', text: '', kind: 'noun' }
}

function isAdjectival(word: Word): boolean {
  // The dictionary often takes いい for a form of 言う.
  if (word.surface === 'いい') return true
  if (word.form !== '基本形') return false
  return (
    hasTag(word, '形容詞') || (hasTag(word, '助動詞') && ['ない', 'たい', 'らしい', 'た'].includes(word.base))
  )
}

function takesCopula(word: Word): boolean {
  const { surface } = word
  if (ja.beforeCopula.includes(surface)) return true
  if (hasTag(word, 'UNK')) return /[a-z\dァ-ヺー０-９\p{sc=Han}]$/iu.test(surface)
  // A noun in い may be an adjective that the dictionary lacks: エモいです.
  if (/[いぃ]$/.test(surface))
    return hasTag(word, '名詞') && ja.nounsInI.some((noun) => surface.endsWith(noun))
  return hasTag(word, '名詞') && surface !== 'た'
}

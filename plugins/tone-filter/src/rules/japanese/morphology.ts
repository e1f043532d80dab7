// Splits Japanese into words with Lindera and the IPA dictionary.

import { createRequire } from 'node:module'
import type * as Lindera from 'lindera-wasm-nodejs-ipadic'

/** A word as the IPA dictionary describes it. */
export interface Word {
  readonly surface: string
  /** The part of speech with its subclasses, `名詞,代名詞,一般`, or `UNK`. */
  readonly tag: string
  readonly base: string
  /** `五段・カ行イ音便` */
  readonly conjugation: string
  /** `連用形` */
  readonly form: string
}

interface Token {
  surface: string
  partOfSpeech: string
  partOfSpeechSubcategory1?: string
  partOfSpeechSubcategory2?: string
  baseForm?: string
  conjugationForm?: string
  conjugationType?: string
}

let tokenizer: Lindera.Tokenizer | undefined

/** The dictionary is large, so it waits for the first Japanese sentence that needs it. */
function load(): Lindera.Tokenizer {
  const lindera: typeof Lindera = createRequire(import.meta.url)('lindera-wasm-nodejs-ipadic')
  const builder = new lindera.TokenizerBuilder()
  builder.setDictionary('embedded://ipadic')
  builder.setKeepWhitespace(true)
  return builder.build()
}

export const isDictionaryLoaded = () => tokenizer !== undefined

/** Costs some 20 µs a word, so pass only the few words that matter. */
export function analyse(text: string): Word[] {
  tokenizer ??= load()
  const tokens: Token[] = tokenizer.tokenize(text)
  return tokens.map((token) => ({
    surface: token.surface,
    tag: [token.partOfSpeech, token.partOfSpeechSubcategory1, token.partOfSpeechSubcategory2].join(),
    base: token.baseForm ?? token.surface,
    // The library has these two the wrong way round.
    conjugation: token.conjugationForm ?? '',
    form: token.conjugationType ?? '',
  }))
}

export const hasTag = (word: Word | undefined, ...tags: string[]) =>
  tags.some((tag) => word?.tag.startsWith(tag))

/** Text as the analyser should see it: emphasis gone, and a plain noun for whatever is protected. */
export const forAnalysis = (text: string) => text.replace(/[* ]/g, '').replace(/\uFFFC+/g, 'データ')

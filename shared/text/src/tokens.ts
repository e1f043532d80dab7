import { countOf, headAndTail } from './sample.ts'

const SAMPLE = 32_000

// Least-squares weights against the DeepSeek V3 tokenizer, on chat and technical text.
const TOKENS_PER_MATCH: readonly (readonly [RegExp, number])[] = [
  [/[A-Za-z]{1,10}|\d{1,3}/g, 1.01],
  [/[!-/:-@[-`{-~\n]{1,3}| {2,16}|\t{1,4}/g, 1.06],
  [/[\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Arabic}\p{sc=Hebrew}]/gu, 0.36],
  [/\p{sc=Hangul}/gu, 0.85],
  [/[^\p{ASCII}ぁ-ヿ\p{sc=Han}\p{sc=Hangul}\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Arabic}\p{sc=Hebrew}]/gu, 1.3],
]
const TOKENS_PER_KANA = 0.65
const TOKENS_PER_HAN = { japanese: 0.72, chinese: 0.56 }

/** About how many DeepSeek tokens `text` costs. Very long text is extrapolated from its two ends. */
export function estimateTokens(text: string): number {
  if (text === '') return 0
  const sample = headAndTail(text, SAMPLE)
  const kana = countOf(sample, /[ぁ-ヿ]/g)
  const perHan = kana > 0 ? TOKENS_PER_HAN.japanese : TOKENS_PER_HAN.chinese
  let tokens = kana * TOKENS_PER_KANA + countOf(sample, /\p{sc=Han}/gu) * perHan
  for (const [pattern, weight] of TOKENS_PER_MATCH) tokens += countOf(sample, pattern) * weight
  return Math.max(1, Math.round((tokens * text.length) / sample.length))
}

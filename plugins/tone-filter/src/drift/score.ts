// Measures how far the model's own prose is from her voice.

import type { Voice } from '@persona-core/schema'
import { LANGUAGES, type Language } from '@persona-core/text'
import ja from '../languages/ja/grammar-words.ts'
import { toneWords } from '../languages/tone-words.ts'
import { sentencesOf } from '../markdown/splitter.ts'
import { EMOJI } from '../rules/emoji.ts'
import { languageTracker, type Voices } from '../rules/index.ts'
import { phraseFinder } from '../rules/phrases.ts'

export type Slip =
  | { readonly kind: 'politeness' | 'endings' | 'emoji' }
  | { readonly kind: 'banned'; readonly phrases: readonly string[] }

export interface Drift {
  /** From 0 to 1, which is wholly in her voice. */
  readonly score: number
  /** The voice of the language that most of the reply is in. */
  readonly voice: Voice
  readonly language: Language | undefined
  readonly slips: readonly Slip[]
}

/** What each slip can cost. Any one of them, at its worst, falls below the default threshold. */
const COST = { politeness: 0.5, banned: 0.35, endings: 0.35, emoji: 0.35 }
/** Nobody ends every sentence alike, so this share is full marks, and a short reply is not judged. */
const ENDINGS_SHARE = 0.25
const MIN_SENTENCES_FOR_ENDINGS = 3
/** The opening of a reply shows its voice, and scoring a very long one whole would pause dsh. */
const MAX_SCORED_LENGTH = 8000

const TRAILING = /[^\p{L}\p{N}]+$/u
const SET_PHRASE = new RegExp(`(?:${ja.setPhrases.join('|')}|ございま(?:す|した))$`)
const anyOf = (sources: readonly string[]) => new RegExp(sources.join('|'), 'iu')
const REGISTERS = new Map(
  LANGUAGES.map((language) => {
    const { politeMarks, casualMarks } = toneWords[language]
    return [language, { polite: anyOf(politeMarks), casual: anyOf(casualMarks) }]
  }),
)

/** Scores the model's own prose against her voice. Nothing for a reply without prose. */
export function scoreReply(reply: string, voices: Voices): Drift | undefined {
  const languageOf = languageTracker(voices.conversationLanguage)
  const prose = sentencesOf(reply.slice(0, MAX_SCORED_LENGTH)).filter(({ text, start }) =>
    /\p{L}|\p{EPres}/u.test(text.slice(start)),
  )
  const [main] = [...Map.groupBy(prose, languageOf)].sort(([, a], [, b]) => b.length - a.length)
  if (!main) return undefined
  const language = main[0]
  const voice = voices.forLanguage(language)
  const sentences = main[1].map(({ text, start, end }) => text.slice(start, end))

  const phrases = [...new Set(sentences.flatMap(phraseFinder(voice.banned)).map(({ phrase }) => phrase))]
  const emoji = voice.emoji === false && prose.some(({ text }) => EMOJI.test(text))
  const costs: [Slip, number][] = [
    [{ kind: 'politeness' }, COST.politeness * wrongRegisterShare(sentences, voice, language)],
    [{ kind: 'banned', phrases }, COST.banned * phrases.length],
    [{ kind: 'endings' }, COST.endings * lackOfEndings(sentences, voice)],
    [{ kind: 'emoji' }, emoji ? COST.emoji : 0],
  ]
  const cost = costs.reduce((sum, [, one]) => sum + one, 0)
  return {
    score: Math.round(Math.max(0, 1 - cost) * 100) / 100,
    voice,
    language,
    slips: costs.filter(([, one]) => one > 0).map(([slip]) => slip),
  }
}

/** From 0 to 1, which half of the sentences reach: many show no register at all. */
function wrongRegisterShare(
  sentences: readonly string[],
  { politeness }: Voice,
  language: Language | undefined,
): number {
  const marks = language && REGISTERS.get(language)
  if (!marks || !politeness || politeness === 'neutral') return 0
  const off = sentences.filter((sentence) => {
    if (SET_PHRASE.test(sentence.replace(TRAILING, ''))) return false
    const polite = marks.polite.test(sentence)
    return politeness === 'casual' ? polite : !polite && marks.casual.test(sentence)
  })
  return Math.min(1, (2 * off.length) / sentences.length)
}

function lackOfEndings(sentences: readonly string[], { endings }: Voice): number {
  const herEndings = endings.map((ending) =>
    ending
      .replace(/^[〜～~…]+/, '')
      .replace(TRAILING, '')
      .toLowerCase(),
  )
  // Headings and the items of a list have no ending to judge.
  const full = sentences.filter((sentence) => /[.!?。！？]\s*$/.test(sentence))
  if (herEndings.length === 0 || full.length < MIN_SENTENCES_FOR_ENDINGS) return 0
  const matching = full.filter((sentence) => {
    const words = sentence.replace(TRAILING, '').toLowerCase()
    return herEndings.some((ending) => words.endsWith(ending))
  })
  return Math.max(0, 1 - matching.length / full.length / ENDINGS_SHARE)
}

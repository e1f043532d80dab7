import { en } from './en/grammar.ts'
import type { Grammar, Pattern } from './grammar.ts'
import { ja } from './ja/grammar.ts'
import { ABUSE, KINDNESS, type Verdict } from './verdict.ts'
import { zh } from './zh/grammar.ts'

const GRAMMARS = [en, ja, zh]
/** Feelings are voiced before or after a long paste, so only this many characters at each end are read. */
const EDGE = 500

interface Sentence {
  readonly text: string
  readonly grammar: Grammar
  /** The sentences on either side, for finding what a bare insult refers to. */
  readonly previous: string
  readonly next: string
}

/**
 * Judges the user's own words (no code, logs or quotations) by rules alone. In doubt they are not about her:
 * a wrong chill costs more than a missed one.
 */
export function classify(prose: string, herName?: string): Verdict {
  const sentences = sentencesOf(prose, herName)
  const says = (patterns: (grammar: Grammar) => readonly Pattern[]) =>
    sentences.some((sentence) => matches(sentence, patterns(sentence.grammar)).length > 0)
  const has = (mark: 'joking' | 'sarcasm') => sentences.some(({ text, grammar }) => grammar[mark].test(text))

  if (has('joking')) return 'neutral'
  const kindness = has('sarcasm') ? undefined : KINDNESS.find((kind) => says((it) => it.kind[kind]))
  const abuse = ABUSE.find((kind) => says((it) => it.aimed[kind]))
  if (abuse) return abuse
  if (says((it) => it.selfBlame)) return kindness ?? 'self-blame'
  if (kindness !== 'apology' && sentences.some(callsHerNames)) return 'insult'
  if (kindness) return kindness
  if (says((it) => it.aimed.curt)) return 'curt'
  return sentences.some(vents) ? 'frustration' : 'neutral'
}

/** Katakana is kept apart from hiragana: カス is an insult, and かす ends 動かす. */
function fold(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\S\n]+/g, ' ')
}

/** Splits at her name, except inside a longer Latin word. */
function aroundName(text: string, name: string | undefined): string[] {
  if (!name) return [text]
  const literal = fold(name).replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
  return text.split(new RegExp(`(?<![a-z])${literal}(?![a-z])`))
}

function sentencesOf(prose: string, herName: string | undefined): Sentence[] {
  const ends = prose.length > 2 * EDGE ? `${prose.slice(0, EDGE)}\n${prose.slice(-EDGE)}` : prose
  const parts = aroundName(fold(ends), herName)
  return GRAMMARS.flatMap((grammar) => {
    const texts = grammar.spellings
      .reduce((text, [from, to]) => text.replace(from, to), parts.join(grammar.you))
      .split(/(?<=[!?。])(?![!?])|(?<=\.) |\n/)
      .map((text) => text.trim())
      .filter(Boolean)
    return texts
      .map((text, index) => ({
        text,
        grammar,
        previous: texts[index - 1] ?? '',
        next: texts[index + 1] ?? '',
      }))
      .filter(({ text }) => grammar.script.test(text))
  })
}

/** The text on either side of each match that the writer really means. */
function matches({ text, grammar }: Sentence, patterns: readonly Pattern[]) {
  return patterns.flatMap((pattern) => {
    const match = pattern.exec(text)
    if (!match) return []
    const before = text.slice(0, match.index)
    const after = text.slice(match.index + match[0].length)
    const disowned =
      grammar.disowned.before.some((frame) => frame.exec(before)) ||
      grammar.disowned.after.some((frame) => frame.exec(after))
    return disowned ? [] : [{ before, after }]
  })
}

/** Strong words, other than an insult to her that was only denied or reported. */
function vents({ text, grammar }: Sentence): boolean {
  const found = (patterns: readonly Pattern[]) => patterns.some((pattern) => pattern.exec(text))
  return found(grammar.frustration) && !(grammar.about.her.test(text) && found(grammar.aimed.insult))
}

/** An insult with no subject of its own goes to whatever the nearest words are about. */
function callsHerNames(sentence: Sentence): boolean {
  const { grammar, previous, next } = sentence
  // In the middle of a longer text it is part of a description.
  if (previous && next) return false
  const aimedAtHer = (patterns: readonly Pattern[], rivals: readonly RegExp[]) =>
    matches(sentence, patterns).some(({ before, after }) => {
      for (const context of [before, after, previous, next]) {
        const words = context.replace(/[\s\p{P}]+$/u, '')
        if (grammar.about.her.test(words)) return true
        if (rivals.some((rival) => rival.test(words))) return false
      }
      return true
    })
  const { person, thing } = grammar.about
  return aimedAtHer(grammar.nameCalling, [person]) || aimedAtHer(grammar.scorn, [person, thing])
}

// Removes emoji that only decorate. One that stands for a word stays, or becomes a plain sign.

import { toneWords } from '../languages/tone-words.ts'
import type { Edit, Sentence } from '../markdown/sentence.ts'
import { wordList } from '../words.ts'
import { removal } from './removal.ts'
import { editMatches, type RuleFactory } from './rule.ts'
import { isWordBoundary } from './word-boundaries.ts'

/** A pictograph that is drawn as an emoji. Bare, most of the older ones (✔, ↔, ▶) are ordinary symbols. */
const PICTURE = String.raw`(?![©®™])(?:\p{EPres}|[❤☺\u{1F300}-\u{1FAFF}](?<=\p{ExtPict})|\p{ExtPict}(?=[\uFE0F\u200D\p{EMod}]))(?!\uFE0E)`
const MODIFIERS = String.raw`(?:[\uFE0F\p{EMod}\u{E0020}-\u{E007F}]|\u200D\p{ExtPict}?)*`
const SEQUENCE = PICTURE + MODIFIERS

export const EMOJI = new RegExp(SEQUENCE, 'u')
const RUN_OR_KEYCAP = new RegExp(`${SEQUENCE}(?: ?${SEQUENCE})*|(?<keycap>\uFE0F?\u20E3)`, 'gu')

/** Without these, "❌ use var" would say the opposite. */
const SIGNS: Readonly<Record<string, string>> = {
  '❌': '✗',
  '❎': '✗',
  '🚫': '✗',
  '⛔': '✗',
  '⭕': '○',
  '➡': '→',
  '⬅': '←',
  '⬆': '↑',
  '⬇': '↓',
  '➕': '＋',
  '➖': '－',
}

const SENTENCE_BREAKS = Object.values(toneWords).map(({ sentenceBreak: { before, after, fullStop } }) => ({
  before: new RegExp(`(?:${before})( ?)$`, 'u'),
  after: new RegExp(`^ ?(?=${after})`, 'u'),
  fullStop,
}))

const inAnyLanguage = (pick: Parameters<typeof wordList>[0]) => `(?:${wordList(pick).join('|')})`
/** Emphasis and spaces may come between an emoji and the word next to it. */
const NEEDED_AFTER_THIS = new RegExp(`${inAnyLanguage((words) => words.beforeNeededEmoji)}[* ]*$`, 'iu')
const NEXT_WORDS = new RegExp(`^${inAnyLanguage((words) => words.afterNeededEmoji)}$`, 'u')
const RATING = /^(?:[⭐🌟]\uFE0F? ?){2}/u
/** Food, drink and animals. In the middle of a sentence they are nouns, where a face would be a gesture. */
const THING = /^[☕\u{1F32D}-\u{1F37F}\u{1F400}-\u{1F43F}\u{1F950}-\u{1F96F}\u{1F980}-\u{1F9AE}]/u
/** The length of the longest entry of `afterNeededEmoji`. */
const MAX_NEXT_WORD = 10

export const emojiRule: RuleFactory = (voice) =>
  voice.emoji === false
    ? {
        name: 'emoji',
        edits: (sentence) =>
          editMatches(sentence.text, RUN_OR_KEYCAP, (match, start, end) =>
            match.groups?.keycap ? withoutKeycap(sentence, start, end) : withoutRun(sentence, start, end),
          ),
      }
    : undefined

/** 1️⃣ keeps its digit, unless that would join another number or start a list. */
function withoutKeycap({ raw }: Sentence, start: number, end: number): Edit | undefined {
  const alone = /(?<![\d.]|\u20E3)\d$/.test(raw.slice(0, start)) && !/^[\d.)]/.test(raw.slice(end))
  return alone ? { start, end, text: '' } : undefined
}

function withoutRun(sentence: Sentence, start: number, end: number): Edit | undefined {
  const { text } = sentence
  const sign = SIGNS[text.slice(start, end).replace('\uFE0F', '')]
  if (sign)
    return /[*_~]/.test(text.charAt(start - 1) + text.charAt(end)) ? undefined : { start, end, text: sign }
  return (
    asFullStop(text, start, end) ??
    (standsForWord(text, start, end) ? undefined : removal(sentence, start, end))
  )
}

/** An emoji often ends a sentence by itself, and taking it out would run two sentences together. */
function asFullStop(text: string, start: number, end: number): Edit | undefined {
  const [left, run, right] = [text.slice(0, start), text.slice(start, end), text.slice(end)]
  for (const { before, after, fullStop } of SENTENCE_BREAKS) {
    const spaceAfter = after.exec(right)?.[0]
    const spaceBefore = spaceAfter === undefined ? undefined : before.exec(left)?.[1]
    if (spaceAfter === undefined || spaceBefore === undefined) continue
    if (RATING.test(run) || NEEDED_AFTER_THIS.test(left)) return undefined
    return { start: start - spaceBefore.length, end: end + spaceAfter.length, text: fullStop }
  }
  return undefined
}

/** Whether the sentence needs it: 「評価は⭐⭐⭐です」, "click the ⚙️ icon", "Status: ✅". */
function standsForWord(text: string, start: number, end: number): boolean {
  const [left, run, right] = [text.slice(0, start), text.slice(start, end), text.slice(end)]
  const isValueOfLabel = /[:：=→][* ]*$/.test(left) && !/^[* ]*[\p{L}\uFFFC]/u.test(right)
  const isNoun = THING.test(run) && /\p{L} ?$/u.test(left) && /^ ?\p{L}/u.test(right)
  return (
    RATING.test(run) ||
    isValueOfLabel ||
    isNoun ||
    NEEDED_AFTER_THIS.test(left) ||
    opensWithWordThatNeedsIt(right.replace(/^[* ]+/, ''))
  )
}

/** Only a whole word counts: the は of 「✅は成功」, and not that of 「😊はい」. */
function opensWithWordThatNeedsIt(text: string): boolean {
  const lengths = Array.from({ length: MAX_NEXT_WORD }, (_, index) => index + 1)
  return (
    /^[=＝]/.test(text) ||
    lengths.some((length) => NEXT_WORDS.test(text.slice(0, length)) && isWordBoundary(text, length))
  )
}

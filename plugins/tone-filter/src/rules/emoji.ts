import type { Edit, Sentence } from '../markdown/sentence.ts'
import { removal } from './removal.ts'
import { editMatches, type RuleFactory } from './rule.ts'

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

/** In Japanese an emoji often does the work of the full stop. */
const SENTENCE_END = /(?:[でま]す|[でま]した|ません|[すたいだるわ][ねよ])$/
const JAPANESE_NEXT = /^ ?(?=[ぁ-ヿ\p{sc=Han}])/u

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
  const gap = JAPANESE_NEXT.exec(text.slice(end))?.[0]
  if (gap !== undefined && SENTENCE_END.test(text.slice(0, start)))
    return { start, end: end + gap.length, text: '。' }
  return removal(sentence, start, end)
}

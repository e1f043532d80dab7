/** Whether a message is work or small talk. */
import type { Mode, Perception } from '../contract/index.ts'
import { wordList } from './word-list.ts'

export interface RecentTurn {
  readonly mode: Mode
  readonly usedTools: boolean
}

interface Message {
  readonly text: string
  readonly prose: string
  readonly folded: string
  /** Distress or a goodbye: not about the task, whatever its words. */
  readonly personal: boolean
}

/** Nobody types more characters than this as small talk. */
const LONGEST_CHAT = 4000
/** A file name, path, camelCase or snake_case name, call or flag. */
const IDENTIFIER =
  /\w\.(?:[cm]?[jt]sx?|py|rs|go|rb|java|md|json|ya?ml|toml|sh|css|html|txt|csv)\b|\w\/\w+\/\w|\b[a-z]{2,20}[A-Z][a-z]{2}|[a-z]_[a-z]{2}|\w\(\)|\s--[a-z]/
const INLINE_CODE = /`[ -_a-~]+`|```/
const URL_OR_QUOTATION = /https?:\S+|"[^"\n]*"|「[^「」\n]*」|“[^“”\n]*”/g
/** Up to four kana or Chinese characters count as a word. */
const WORD = /[a-z]+|[ぁ-ヿ一-鿿]{1,4}/g
/** Beside a greeting there is room for a name or a few words, but not for a question of substance. */
const WORDS_BESIDE_GREETING = 4

const order = wordList('order')
const likelyOrder = wordList('likelyOrder')
const technical = wordList('technical')
const sociable = wordList('sociable')
const smallTalk = wordList('smallTalk')
const greeting = wordList('greeting')
const courtesy = wordList('courtesy')
const finished = wordList('finished')
const unfinished = wordList('unfinished')

const CHAT = { mode: 'chat', midTask: false } as const

/** Any sign of work wins, small talk needs a sign of its own, and a message with neither carries on as before. */
export function modeOf(
  message: Message,
  recent: readonly RecentTurn[],
): Pick<Perception, 'mode' | 'midTask'> {
  const { folded } = message
  if (order.test(sociable.remove(folded)) || hasPaste(message)) return { mode: 'work', midTask: true }

  const done = finished.test(folded) && !unfinished.test(folded) && !folded.includes('?')
  const work = { mode: 'work', midTask: !done } as const
  if (technical.test(folded) || IDENTIFIER.test(message.prose)) return work
  if (message.personal || sociable.test(folded) || smallTalk.test(folded) || isOnly(greeting, folded))
    return CHAT
  if (likelyOrder.test(folded)) return work

  const last = recent.at(-1)
  if (!last) return isOnly(courtesy, folded) ? CHAT : work
  // She may look something up in a chat, so tools mean work only when they keep being used.
  const keepsUsingTools = last.usedTools && recent.at(-2)?.usedTools
  return last.mode === 'chat' && !keepsUsingTools ? CHAT : work
}

function isOnly(phrases: typeof greeting, folded: string): boolean {
  return phrases.test(folded) && (phrases.remove(folded).match(WORD)?.length ?? 0) <= WORDS_BESIDE_GREETING
}

function hasPaste({ text, prose }: Message): boolean {
  if (text.length > LONGEST_CHAT || INLINE_CODE.test(text)) return true
  const countLines = (part: string) => part.split('\n').filter((line) => /\w/.test(line)).length
  return countLines(text.replace(URL_OR_QUOTATION, '')) > countLines(prose)
}

import { wordList } from './words.ts'

export type Mode = 'work' | 'chat'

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

const READ_LIMIT = 4000
/** A file name, path, camelCase or snake_case name, call or flag. */
const IDENTIFIER =
  /\w\.(?:[cm]?[jt]sx?|py|rs|go|rb|java|md|json|ya?ml|toml|sh|css|html|txt|csv)\b|\w\/\w+\/\w|\b[a-z]{2,20}[A-Z][a-z]{2}|[a-z]_[a-z]{2}|\w\(\)|\s--[a-z]/
const INLINE_CODE = /`[ -_a-~]+`|```/

const task = wordList('task')
const technical = wordList('technical')
const chat = wordList('chat')
const greeting = wordList('greeting')
const finished = wordList('finished')
const unfinished = wordList('unfinished')

/** Any sign of work wins, small talk needs a sign of its own, and a message with neither carries on as before. */
export function modeOf(message: Message, recent: readonly RecentTurn[]): { mode: Mode; midTask: boolean } {
  const { folded } = message
  if (task.test(folded) || hasPaste(message)) return { mode: 'work', midTask: true }

  const done = finished.test(folded) && !unfinished.test(folded) && !folded.includes('?')
  if (technical.test(folded) || IDENTIFIER.test(message.prose)) return { mode: 'work', midTask: !done }
  if (message.personal || chat.test(folded)) return { mode: 'chat', midTask: false }

  const last = recent.at(-1)
  // She may look something up in a chat, so tools mean work only when they keep being used.
  const chatting = last
    ? last.mode === 'chat' && !(last.usedTools && recent.at(-2)?.usedTools)
    : isBareGreeting(folded)
  return chatting ? { mode: 'chat', midTask: false } : { mode: 'work', midTask: !done }
}

/** A greeting with room for a name or a few words, but not for a question of substance. */
function isBareGreeting(folded: string): boolean {
  if (!greeting.test(folded)) return false
  const rest = greeting.remove(folded)
  return (rest.match(/[a-z]+|[ぁ-ヿ一-鿿]{1,4}/g)?.length ?? 0) <= 4
}

function hasPaste({ text, prose }: Message): boolean {
  if (text.length > READ_LIMIT || INLINE_CODE.test(text)) return true
  const lines = (part: string) => part.split('\n').filter((line) => /\w/.test(line)).length
  return lines(text.replace(/https?:\S+|"[^"\n]*"|「[^「」\n]*」|“[^“”\n]*”/g, '')) > lines(prose)
}

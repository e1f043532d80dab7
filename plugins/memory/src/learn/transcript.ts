import { estimateTokens, ownProse } from '@persona-core/text'
import type { PastTurn } from 'dsh-persona-core-state'
import { dayOf, withDates } from './dates.ts'

const SAID_TOKENS = 250
const REPLY_TOKENS = 80
/** Past this length a message is mostly pasted, and only their own words are read. */
const PASTED = 1500

const withoutCode = (text: string) => text.replace(/```[\s\S]*?(?:```|$)/g, '[code]').trim()

/** Both ends of a text, within about this many tokens. */
export function clipped(text: string, tokens: number): string {
  const keep = Math.floor((text.length * tokens) / (estimateTokens(text) || 1))
  if (keep >= text.length) return text
  return `${text.slice(0, keep * 0.6)} … ${text.slice(-keep * 0.4)}`.toWellFormed()
}

/** A turn cut down to what is worth a model's reading. */
export function abridged(turn: PastTurn, replyTokens = REPLY_TOKENS): PastTurn {
  const said = turn.said.map((text) =>
    clipped(text.length > PASTED ? ownProse(text) : withoutCode(text), SAID_TOKENS),
  )
  return {
    ...turn,
    said: said.map((text) => withDates(text, turn.at, turn.timeZone)),
    reply: clipped(withoutCode(turn.reply), replyTokens),
  }
}

/** Every text is a JSON string, so none can pass for a line of the prompt. */
export function transcriptOf(turns: readonly PastTurn[]): string {
  const days = turns.map(({ at, timeZone }) => dayOf(at, timeZone))
  const lines = turns.flatMap(({ said, reply }, at) => [
    ...(days[at] === days[at - 1] ? [] : [`(${days[at]})`]),
    ...said.map((text) => `User: ${JSON.stringify(text)}`),
    ...(reply ? [`Assistant: ${JSON.stringify(reply)}`] : []),
  ])
  return lines.join('\n')
}

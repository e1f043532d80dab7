import type { Message } from '@deepseek-ai/dsh-llm'
import { readNotes, type SentNotes } from '../cues/notes.ts'
import {
  isHuman,
  isNotes,
  isSummary,
  isToolResult,
  textOf,
  toolsCalledIn,
  typedTextOf,
} from '../host/messages.ts'

/** What the model can see of a session. */
export interface History {
  readonly notes: SentNotes
  readonly summaryId: string | undefined
  readonly lastReply: string | undefined
  readonly isEmpty: boolean
  readonly awaitsToolAnswer: boolean
}

export function readHistory(messages: readonly Message[]): History {
  const reply = messages.findLast((message) => message.role === 'assistant' && textOf(message))
  const summaryId = messages.findLast(isSummary)?.id
  return {
    notes: readNotes(messages.filter(isNotes).map(textOf)),
    summaryId,
    lastReply: reply && textOf(reply),
    isEmpty: summaryId === undefined && !messages.some(isHuman),
    awaitsToolAnswer: messages.slice(-1).some(isToolResult),
  }
}

/** The last few things that the human said, each with the tools called in answer. */
export function lastExchanges(
  messages: readonly Message[],
  count: number,
): { id: string; text: string; tools: string[] }[] {
  const starts = messages
    .flatMap((message, index) => (isHuman(message) ? [{ message, index }] : []))
    .slice(-count)
  return starts.map(({ message, index }, nth) => ({
    id: message.id,
    text: typedTextOf(message, messages.slice(index, starts[nth + 1]?.index)),
    tools: messages.slice(index, starts[nth + 1]?.index).flatMap(toolsCalledIn),
  }))
}

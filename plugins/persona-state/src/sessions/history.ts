import type { Message } from '@deepseek-ai/dsh-llm'
import { type Held, readNotes } from '../cues/notes.ts'
import { isHuman, isNotes, isSummary, isToolResult, textOf, toolsCalledIn } from '../host/session.ts'

/** What the model can see of a session. */
export interface History {
  readonly held: Held
  readonly summaryId: string | undefined
  readonly lastReply: string | undefined
  readonly isEmpty: boolean
  readonly awaitsToolAnswer: boolean
}

export function survey(messages: readonly Message[]): History {
  const reply = messages.findLast((message) => message.role === 'assistant' && textOf(message))
  const summaryId = messages.findLast(isSummary)?.id
  return {
    held: readNotes(messages.filter(isNotes).map(textOf)),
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
): { text: string; tools: string[] }[] {
  const starts = messages
    .flatMap((message, index) => (isHuman(message) ? [{ message, index }] : []))
    .slice(-count)
  return starts.map(({ message, index }, nth) => ({
    text: textOf(message),
    tools: messages.slice(index, starts[nth + 1]?.index).flatMap(toolsCalledIn),
  }))
}

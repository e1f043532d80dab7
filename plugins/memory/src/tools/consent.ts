// How a tool knows that the user wants something, from words that they typed themselves.
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import { splitPasted } from '@persona-core/text'
import type { PersonaState, Situation } from 'dsh-persona-core-state'
import { weightedWordsOf, weightFound, weightOf } from '../search/words.ts'

/**
 * The share of a text's words, by weight, that must be among the user's for it to rest on them. It leaves room
 * for rewording, but not for a true quote to carry a text about something else.
 */
const SUPPORTED_SHARE = 0.6

export interface UsersWords {
  /** The model's quote, if the user did type it. */
  readonly quote: string | undefined
  /** That quote, and what they typed in this turn's message. */
  readonly all: string
  /** With a true quote, also their last few messages, since "remind me of that" points back to one. */
  readonly context: string
}

export function usersWords(
  state: PersonaState,
  { session, message }: Situation,
  claimed?: string,
): UsersWords {
  const quote = claimed && state.policy.userSaid(session.id, claimed) ? claimed : undefined
  const typed = splitPasted(message?.text ?? '').flatMap(({ text, pasted }) => (pasted ? [] : [text]))
  const all = [quote ?? '', ...typed].join('\n')
  return { quote, all, context: quote ? [all, ...state.policy.usersWords(session.id)].join('\n') : all }
}

/** Whether some words hold most of a text. The dates that a model works out are left aside. */
export function supports(words: string, text: string): boolean {
  const claim = weightedWordsOf(text.replace(/\d{4}-\d\d-\d\d/g, ''))
  const weight = weightOf(claim)
  return weight > 0 && weightFound(claim, weightedWordsOf(words)) >= SUPPORTED_SHARE * weight
}

/** The session has taken in a tool's result or a pasted text, so what she writes may not be her own. */
export function hasReadOutsideText({ agent }: ToolExecution): boolean {
  return (agent?.session.deriveMessages() ?? []).some(({ source, content }) => {
    if (source.kind !== 'user') return source.kind === 'tool'
    return content.some(
      (block) => block.type === 'text' && splitPasted(block.text).some(({ pasted }) => pasted),
    )
  })
}

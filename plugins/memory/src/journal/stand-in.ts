// What the journal says of a turn of work until a model has read it.
import { maskSecrets } from '@persona-core/secrets'
import { splitPasted } from '@persona-core/text'
import type { SettledTurn } from 'dsh-persona-core-state'
import type { MemoryRuntime } from '../runtime.ts'
import { isForgottenTurn } from '../store/forgotten.ts'
import { withWorkTurn } from './entry.ts'
import { dayAt } from './journal.ts'

/** Enough to recognise a request by. */
const STAND_IN_LENGTH = 160

export function shortened(text: string, length: number): string {
  const line = text.replace(/\s+/g, ' ').trim()
  return line.length > length ? `${line.slice(0, length - 1).toWellFormed()}…` : line
}

/** A task was asked for or carried out. A question that the journal answered is none. */
export const isWork = ({ usedTools, messages, sent }: SettledTurn): boolean =>
  usedTools || (!sent.includes('journal') && messages.some(({ perception }) => perception.midTask))

function standInFor({ messages }: SettledTurn): string {
  const passages = splitPasted(messages[0]?.message.text ?? '')
  // Masking comes first, since half a secret would not be recognised.
  const typed = maskSecrets(passages.map(({ text, pasted }) => (pasted ? '…' : text)).join('\n'))
  return passages.every(({ pasted }) => pasted) ? '' : shortened(typed, STAND_IN_LENGTH)
}

export async function writeStandIn(
  { state, file, journal }: MemoryRuntime,
  settled: SettledTurn,
): Promise<void> {
  const { session, turn, now, timeZone } = settled
  const work = { workspace: session.workspace, session: session.id, turn, at: now, day: dayAt(now, timeZone) }
  const mayLearn = (personal: boolean) =>
    state.policy.allows({ use: 'learn', what: { workspace: session.workspace, personal }, from: settled })
  if (!isWork(settled) || !mayLearn(false) || isForgottenTurn(await file.read(), work)) return
  // The user's own words may hold anything, so a private turn waits for the model's account of the work alone.
  const request = mayLearn(true) ? standInFor(settled) : undefined
  await journal.update((entries) => withWorkTurn(entries, work, request))
}

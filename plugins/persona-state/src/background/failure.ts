import { backgroundMessages } from '../languages/background-messages.ts'
import english from '../languages/en/background-messages.ts'

export type Failure = Exclude<keyof typeof english.failures, 'missingTurn' | 'layer'>

/** Why a question got no answer. The message never holds any of the question or the answer. */
export class AskError extends Error {
  readonly failure: Failure
  readonly detail: string | undefined
  readonly retryAfterMs: number | undefined

  constructor(failure: Failure, detail?: string, retryAfterMs?: number) {
    const explanation = backgroundMessages().failures[failure]
    super(detail ? `${explanation} (${detail})` : explanation)
    this.failure = failure
    this.detail = detail
    this.retryAfterMs = retryAfterMs
  }
}

/** Another process may not have written the turn yet, or its session was deleted. */
export class MissingTurnsError extends Error {
  constructor() {
    super(backgroundMessages().failures.missingTurn)
  }
}

/** Any other error is a fault in a layer's code. */
export const isExpectedFailure = (error: unknown) =>
  error instanceof AskError || error instanceof MissingTurnsError

/** For the queue's file, where a layer's own message must not go, since it could hold the user's words. */
export const describeFailure = (error: unknown) =>
  isExpectedFailure(error) ? error.message : english.failures.layer

/** The queue's file holds a failure in English, with any detail after it. */
export function translateFailure(stored = ''): string {
  const translations: Record<string, string> = backgroundMessages().failures
  const known = Object.entries(english.failures).find(([, text]) => stored.startsWith(text))
  return known ? `${translations[known[0]]}${stored.slice(known[1].length)}` : stored
}

/** Settles as `work` does, or rejects as soon as `signal` aborts, whether or not `work` heeds it. */
export function untilAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = () =>
      reject(new AskError(signal.reason?.name === 'TimeoutError' ? 'timeout' : 'interrupted'))
    if (signal.aborted) abort()
    signal.addEventListener('abort', abort)
    void work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort))
  })
}

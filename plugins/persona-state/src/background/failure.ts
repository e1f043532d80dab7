const EXPLANATIONS = {
  empty: 'the model gave an empty answer',
  truncated: 'the answer was cut short',
  invalid: 'the model refused, or did not answer in the form asked for',
  error: 'the provider returned an error',
  timeout: 'the model did not answer in time',
  interrupted: 'the call was interrupted',
  capped: "today's token cap for background calls is reached (background.dailyTokens)",
  unavailable: 'no model is available',
}

export type Failure = keyof typeof EXPLANATIONS

/** Why a question got no answer. The message never holds any of the question or the answer. */
export class AskError extends Error {
  readonly failure: Failure
  readonly detail: string | undefined
  readonly retryAfterMs: number | undefined

  constructor(failure: Failure, detail?: string, retryAfterMs?: number) {
    super(detail ? `${EXPLANATIONS[failure]} (${detail})` : EXPLANATIONS[failure])
    this.failure = failure
    this.detail = detail
    this.retryAfterMs = retryAfterMs
  }
}

/** Another process may not have written the turn yet, or its session was deleted. */
export class MissingTurnsError extends Error {
  constructor() {
    super("a turn is missing from dsh's session log")
  }
}

/** Any other error is a fault in a layer's code. */
export const isExpectedFailure = (error: unknown) =>
  error instanceof AskError || error instanceof MissingTurnsError

/** For the queue's file, where a layer's own message must not go, since it could hold the user's words. */
export const describeFailure = (error: unknown) =>
  isExpectedFailure(error) ? error.message : 'its layer failed'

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

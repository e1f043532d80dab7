import type { Draft } from './drafts.ts'
import { Patience } from './drift/reminder.ts'
import type { Drift } from './drift/score.ts'
import { type Corrections, NO_CORRECTIONS } from './learning/corrections.ts'

/** What the layer knows of one session. None of it is stored. */
export class SessionTone {
  draft: Draft
  /** False until the history has been read, in a session that was resumed or forked. */
  caughtUp = false
  /** Those of the current turn, from all its messages. */
  corrections: Corrections = NO_CORRECTIONS
  turn: number | undefined
  /** The model's latest reply, before any rewriting. */
  original = ''
  /** The last turn that was settled, and whether its reply was her own words. */
  last: { readonly turn: number; readonly hers: boolean } | undefined
  /** The last reply, if it scored below the threshold. */
  drift: Drift | undefined
  score: number | undefined
  readonly patience = new Patience()
}

const MAX_SESSIONS = 200

/** The most recently used sessions. */
export class Sessions {
  readonly #byId = new Map<string, SessionTone>()

  of(id: string): SessionTone {
    const session = this.#byId.get(id) ?? new SessionTone()
    this.#byId.delete(id)
    this.#byId.set(id, session)
    const [oldest = id] = this.#byId.keys()
    if (this.#byId.size > MAX_SESSIONS) this.#byId.delete(oldest)
    return session
  }

  clear(): void {
    this.#byId.clear()
  }
}

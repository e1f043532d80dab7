import type { Draft } from './drafts.ts'
import { ReminderBackoff } from './drift/reminder.ts'
import type { Drift } from './drift/score.ts'
import { type Corrections, NO_CORRECTIONS } from './learning/corrections.ts'

/** What the layer knows of one session. None of it is stored. */
export class SessionTone {
  draft: Draft
  /** False until the history has been read, in a session that was resumed or forked. */
  hasReadHistory = false
  /** Those of the current turn, from all its messages. */
  corrections: Corrections = NO_CORRECTIONS
  turn: number | undefined
  /** The user erased something during this turn, which its reply may well repeat. */
  erasedDuringTurn = false
  /** The model's latest reply, before any rewriting. */
  unfilteredReply = ''
  /** The last turn that was settled, and whether its reply was her own words. */
  lastSettled: { readonly turn: number; readonly wasHerOwnReply: boolean } | undefined
  /** The last reply, if it scored below the threshold. */
  drift: Drift | undefined
  score: number | undefined
  readonly reminderBackoff = new ReminderBackoff()
}

/** Far more than are open at once. A session that is dropped loses only its reminder's timing. */
const MAX_SESSIONS = 200

/** The most recently used sessions. */
export class SessionTones {
  readonly #byId = new Map<string, SessionTone>()

  get(id: string): SessionTone {
    const session = this.#byId.get(id) ?? new SessionTone()
    this.#byId.delete(id)
    this.#byId.set(id, session)
    const [oldest = id] = this.#byId.keys()
    if (this.#byId.size > MAX_SESSIONS) this.#byId.delete(oldest)
    return session
  }

  /** Starts every session afresh. */
  reset(): void {
    for (const id of this.#byId.keys()) this.#byId.set(id, new SessionTone())
  }

  /** Keeps the replies that are under way out of the log. */
  noteErasure(): void {
    for (const session of this.#byId.values()) session.erasedDuringTurn = true
  }
}

// What the layer keeps in memory about each open session. A restart loses it, and at most one lesson with it.
import type { Step } from './learn/steps.ts'
import type { Work } from './store/recent-work.ts'
import type { Skill } from './store/skill.ts'

/** Far more than anyone has open at once. */
const SESSIONS_KEPT = 100

export interface SessionState {
  /** The latest turn with tools, which the next one may correct or complete. */
  previous?: { readonly work: Work; readonly steps: readonly Step[] }
  /** Each skill as it was when the model last loaded it, by name. */
  readonly loaded: Map<string, Skill>
  /** The names of those loaded in the turn that has yet to settle. */
  readonly loadedThisTurn: Set<string>
  /** The user asked in this turn for a skill to be learned. */
  learningRequested?: boolean
  /** Resolves when the latest finished turn is in the list of recent work. It never rejects. */
  observed?: Promise<void>
}

export function createSessions() {
  const sessions = new Map<string, SessionState>()
  return {
    of(id: string): SessionState {
      const session = sessions.get(id) ?? { loaded: new Map(), loadedThisTurn: new Set() }
      // Setting it anew keeps the map in order of use.
      sessions.delete(id)
      sessions.set(id, session)
      for (const oldest of sessions.keys()) if (sessions.size > SESSIONS_KEPT) sessions.delete(oldest)
      return session
    },
    clear: () => sessions.clear(),
  }
}

export type Sessions = ReturnType<typeof createSessions>

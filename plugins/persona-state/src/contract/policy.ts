import type { Caller } from './action.ts'
import type { PastTurn } from './background.ts'
import type { Situation } from './turn.ts'

/** Whose words something rests on. `outside` is what a tool returned, or what the user pasted or quoted. */
export type Author = 'user' | 'persona' | 'outside'

/** What the policy needs to know about a piece of text. */
export interface Subject {
  /** It is about the user, about her or about the two of them, and not about the work. */
  readonly personal?: boolean
  /** The workspace that it is kept for. Absent when it applies everywhere. */
  readonly workspace?: string
}

/** Something that is about to be stored. */
export interface Lesson extends Subject {
  /** The default is `user`. What the user has approved counts as theirs. */
  readonly author?: Author
  /** It is a rule, a change to the persona or a fact about the user, which only the user's words can make. */
  readonly needsUser?: boolean
}

export type PolicyQuestion =
  /** Draw it on the user's screen, as the result of a command or on a page. */
  | { readonly use: 'show'; readonly what: Subject; readonly to: Caller }
  /** Give it to a conversation's model. A hook passes its input, and a tool its session's id. */
  | { readonly use: 'tell'; readonly what: Subject; readonly in: Situation | string }
  /** Send it to anything but the conversation's own model, such as an embeddings endpoint. */
  | { readonly use: 'send'; readonly what: Subject }
  /** Store it. A hook passes its input, a job the turn that it read, and a tool its session's id. */
  | {
      readonly use: 'learn'
      readonly what: Lesson
      readonly from: Situation | Pick<PastTurn, 'workspace' | 'confidential' | 'hold'> | string
      /** The user asked for this to be kept, so a pause of learning does not stop it. */
      readonly asked?: boolean
    }

export type Refusal =
  /** She is off there, or cannot read where she is off. */
  | 'off'
  /** A subagent gets nothing personal, and stores nothing. */
  | 'subagent'
  /** Discreet mode, doubt about who is typing, or deep coldness. */
  | 'private'
  /** It would leave a confidential workspace. */
  | 'confidential'
  | 'paused'
  /** It does not rest on the user's own words, and would have to. */
  | 'not the user'

/** The one place that decides whether something may be shown, told, sent or learned, here and now. */
export interface Policy {
  allows(question: PolicyQuestion): boolean
  /** Why not, for a message. Nothing when it is allowed. */
  refusal(question: PolicyQuestion): Refusal | undefined
  /**
   * Whether the user typed these words themselves, in the session's last few messages. A tool that acts on their
   * word takes a quote of it from the model and checks it here. Pasted text and a stray word or two do not pass.
   */
  userSaid(sessionId: string, quote: string): boolean
  /** What the user typed themselves in those messages, without what they pasted. */
  usersWords(sessionId: string): readonly string[]
}

/** What dsh hands to a tool's `execute`, as far as asking for approval needs it. */
export interface RunningTool {
  readonly name: string
  readonly callId: string
  readonly signal: AbortSignal
  readonly agent?: { readonly session: unknown }
}

/** `unavailable` means that nobody could be asked, as in a headless run or with full access. */
export type Approval = 'allowed' | 'declined' | 'cancelled' | 'unavailable'

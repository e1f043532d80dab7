import type { Status } from './action.ts'

/** One of her replies, as dsh's session log has it. */
export interface LoggedReply {
  /** The session in which it was given. For a reply that a fork has copied, that is the fork's origin. */
  readonly session: string
  readonly turn: number
  readonly startedAt: number
  readonly endedAt: number
  /** What the human typed, steering included. */
  readonly said: readonly string[]
  /** The cues that were sent in this turn, each with its text. */
  readonly cues: Readonly<Record<string, string>>
  /** What the layers' own tools answered. */
  readonly toolResults: readonly { readonly name: string; readonly text: string }[]
}

/** A session that is on screen. It need not be open on the host. */
export interface LoggedSession {
  readonly workspace: string
  /** Oldest first. */
  readonly replies: readonly LoggedReply[]
}

/** What a layer has to say under one reply. `note` must survive JSON, and goes to the layer's browser half. */
export interface ReplyNote<Note = unknown> {
  readonly turn: number
  readonly note: Note
}

export interface AnnotatedReply {
  readonly turn: number
  /** Her messages of that turn. dsh 0.1 tells a piece in the row of actions only which message it is under. */
  readonly messageIds: readonly string[]
  /** By layer, in the layers' order. */
  readonly notes: Readonly<Record<string, unknown>>
}

export interface PanelWorkspace {
  readonly path: string
  readonly off: boolean
  readonly confidential: boolean
  readonly sessions: readonly { readonly id: string; readonly off: Status['off'] }[]
}

export interface PanelPlaces {
  /** Why she is off in every workspace, if she is. */
  readonly off: Status['off']
  readonly discreet: boolean
  readonly workspaces: readonly PanelWorkspace[]
}

/** What dsh's page lists. The host knows only the sessions that it has loaded since it started. */
export interface ListedPlaces {
  readonly folders: readonly string[]
  readonly sessions: readonly { readonly id: string; readonly cwd: string; readonly parentId?: string }[]
}

/** What the notes under replies and the sidebar's panel call, as `[input, output]`. */
export interface ReplyAndPanelActions {
  /** Only the replies about which some layer has something to say, and none in discreet mode. */
  replies: [{ session: string }, readonly AnnotatedReply[]]
  'panel.places': [ListedPlaces, PanelPlaces]
}

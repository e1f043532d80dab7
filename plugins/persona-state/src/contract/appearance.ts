import type { Status } from './action.ts'

/** What can be hidden in the chat. `reply` is all that is drawn under a reply, and `setup` the first-run offer. */
export type ChatPart = 'mark' | 'picture' | 'mood' | 'light' | 'reply' | 'panel' | 'setup'

/** The light along the composer's border. */
export interface Light {
  /** `mood`, the name of a preset, or `#rrggbb`. */
  readonly colour: string
  readonly speed: 'slow' | 'medium' | 'fast'
  readonly width: 'thin' | 'regular' | 'thick'
}

/** How she looks in the chat. None of it reaches the model. */
export interface Appearance {
  readonly hidden: readonly ChatPart[]
  readonly light: Light
  /** Differs whenever her picture does. It is null while she has the default one. */
  readonly pictureRevision: string | null
}

export interface AppearanceChange {
  readonly hide?: readonly ChatPart[]
  readonly show?: readonly ChatPart[]
  readonly light?: Partial<Light>
}

/** How she feels, for the mark by the composer and for the light. */
export interface Mood {
  /** One word, in the caller's language. */
  readonly word: string
  /** `#rrggbb`. */
  readonly colour: string
}

/** What the mark by the composer shows for one session. */
export interface Mark extends Pick<Status, 'off' | 'discreet' | 'confidential'> {
  /** Neither her name nor her mood is given in discreet mode, and she has no mood while she is off. */
  readonly name?: string
  readonly mood?: Mood
  /** `off` gives only the widest reason. */
  readonly isOffInSession: boolean
  readonly isOffInWorkspace: boolean
  /** dsh shows an old session without loading it. The switches must then be told its folder. */
  readonly isLoaded: boolean
  readonly learning: 'idle' | 'pending' | 'failing' | 'capped' | 'paused'
  /** The answer to the latest `/persona` command, which dsh does not show in a session without messages. */
  readonly answer?: { readonly number: number; readonly text: string; readonly isError: boolean }
}

/** As `[input, output]`. */
export interface AppearanceActions {
  mark: [{ session: string; folder?: string }, Mark]
  appearance: [object, Appearance]
  'appearance.set': [AppearanceChange, Appearance]
  /** A PNG in base64. */
  picture: [object, string | null]
  /** A PNG. With neither key, she gets the default picture back. */
  'picture.set': [{ path?: string; base64?: string }, string]
}

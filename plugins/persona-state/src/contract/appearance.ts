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

/** As `[input, output]`. */
export interface AppearanceActions {
  appearance: [object, Appearance]
  'appearance.set': [AppearanceChange, Appearance]
  /** A PNG in base64. */
  picture: [object, string | null]
  /** A PNG. With neither key, she gets the default picture back. */
  'picture.set': [{ path?: string; base64?: string }, string]
}

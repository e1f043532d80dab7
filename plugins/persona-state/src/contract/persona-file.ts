import type { FieldChange, Persona, Problem } from '@persona-core/schema'

export type PersonaSource = 'page' | 'command' | 'tool' | 'learning' | 'import' | 'hand'

/** Sets the value at a path, or removes it when `value` is undefined. */
export interface PersonaChange {
  readonly path: readonly (string | number)[]
  readonly value: unknown
}

/** The file as it is on disk, valid or not. */
export interface PersonaText {
  readonly text: string
  /** Differs whenever the text does. */
  readonly revision: string
  /** Present exactly when `errors` is empty. */
  readonly persona?: Persona
  readonly errors: readonly Problem[]
  readonly warnings: readonly Problem[]
}

/** One entry of the history. */
export interface PersonaRevision {
  readonly id: number
  readonly at: number
  readonly source: PersonaSource
  readonly kind: 'edit' | 'undo' | 'reset' | 'restore'
  /** The entry that an undo took back. */
  readonly undoes?: number
  readonly undone: boolean
  readonly changes: readonly FieldChange[]
}

export interface PersonaWritten {
  readonly changes: readonly FieldChange[]
  /** The name under which an invalid file was kept. */
  readonly setAside?: string
}

export interface PersonaSnapshots {
  list(): readonly { readonly name: string; readonly at: number }[]
  /** Keeps the persona in use. Rejects if the name is taken. */
  save(name: string): Promise<void>
  restore(source: PersonaSource, name: string): Promise<PersonaWritten>
  remove(name: string): Promise<void>
}

/** `persona.yaml`. Every write is validated, and recorded with its source and difference. */
export interface PersonaFile {
  /** The last good persona: frozen, cheap enough for every step, and the same object until the file changes. */
  current(): Persona
  read(): PersonaText
  /** Changes fields of the latest file and keeps its comments. Rejects, writing nothing, while it is invalid. */
  edit(
    source: PersonaSource,
    changes: (persona: Persona) => readonly PersonaChange[],
  ): Promise<PersonaWritten>
  /**
   * Writes a whole text over the one read at `revision`, setting that aside if it was invalid. If the file
   * has changed since, it rejects with an error named `PersonaConflict`.
   */
  replace(source: PersonaSource, text: string, revision: string): Promise<PersonaWritten>
  /** Newest first, hand edits included. */
  history(): Promise<readonly PersonaRevision[]>
  /** Takes back an entry, by default the newest that still stands. Rejects if its fields have changed since. */
  undo(source: PersonaSource, id?: number): Promise<PersonaWritten>
  /**
   * The file's text with another character in it, by default the one of `reset`. It saves nothing. The user's
   * details, reply style, instructions, learned rules, boundaries and comments stay.
   */
  withCharacter(character?: Persona): string
  /** Goes back to the default character, in her language unless one is given. An invalid file is set aside. */
  reset(source: PersonaSource, language?: string): Promise<PersonaWritten>
  /** The default persona's file, in the configured language unless one is given. */
  defaultText(language?: string): string
  readonly snapshots: PersonaSnapshots
}

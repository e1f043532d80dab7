import type { Persona } from '@persona-core/schema'

// The service builds this with
//   createPersonaFile(around: Surroundings, options: { language: string | undefined }): { file: PersonaFile; layer: Layer }
// from ../persona/index.ts, where `layer` (name 'state') carries its doctor warnings and erase handler. It must not
// throw or reject when the data folder cannot be written: the default persona is then used from memory.

export type PersonaSource = 'page' | 'command' | 'tool' | 'learning' | 'import' | 'hand'

/** Sets the value at a path, or removes it when `value` is undefined. */
export interface PersonaChange {
  readonly path: readonly (string | number)[]
  readonly value: unknown
}

/** `persona.yaml`. History, undo and snapshots belong here too. */
export interface PersonaFile {
  /** The last good persona: frozen, cheap enough for every step, and the same object until the file changes. */
  current(): Persona
  /** The one way to write it. Keeps comments, and records the source and the difference. */
  edit(source: PersonaSource, changes: (persona: Persona) => readonly PersonaChange[]): Promise<void>
}

import type { Conversation } from './turn.ts'

/** Another assistant's notes, as Markdown or plain text. */
export interface Notes {
  readonly text: string
  /** The project whose own notes they are. All of them stay in it. */
  readonly owner?: string
  /** Where they are imported, if anywhere. What is about a project stays there. */
  readonly here?: Pick<Conversation, 'workspace' | 'confidential'>
}

export type NoteKind = 'fact' | 'rule'

export interface NoteItem {
  readonly text: string
  readonly kind: NoteKind
  /** Absent when it applies everywhere. */
  readonly workspace?: string
  /** Why it is not taken. `outdated` means that she knows otherwise. */
  readonly leftOut?: 'known' | 'forgotten' | 'outdated' | 'too-long'
}

export interface NoteList {
  readonly items: readonly NoteItem[]
  /** The blocks of code that belong to no item, and so are not taken. */
  readonly codeBlocks: number
}

/** By an item's text, what the user wants in place of its kind. */
export type NoteChoices = Readonly<Record<string, NoteKind | 'skip'>>

/** Takes the plain text that no `Importer` accepts. What it throws is shown to the user. */
export interface NotesImporter {
  /** Changes nothing. */
  preview(notes: Notes): Promise<NoteList>
  /** Stores the items that are neither left out nor skipped, and lists all but the skipped. */
  keep(notes: Notes, choices: NoteChoices): Promise<NoteList>
}

/** What a catch-up would read. */
export interface CatchUpPreview {
  /** The start of the period, if one was given, and her installation. */
  readonly since: number | null
  readonly before: number
  /** By path. `tokens` is an estimate, in and out together. */
  readonly workspaces: readonly {
    readonly path: string
    readonly confidential: boolean
    readonly sessions: number
    readonly tokens: number
  }[]
  /** Those that would read them, as `provider/model`. */
  readonly models: readonly string[]
  /** How many of dsh's logs could not be opened. */
  readonly unreadable: number
}

export interface CatchUpProgress {
  /** `paused`, `capped` and `off` are a run that waits, and goes on by itself. `failing` is one that is retried. */
  readonly state: 'running' | 'paused' | 'capped' | 'off' | 'failing' | 'stopped' | 'finished'
  readonly turns: number
  readonly turnsRead: number
  /** The same in words for the user. */
  readonly summary: string
}

/** A file as the page sends it. */
export interface SentFile {
  base64: string
  name?: string
  /** Notes are this project's own. */
  workspace?: string
}

/** The actions behind catch-up and the import of notes, as `[input, output]`. */
export interface MovingInActions {
  'catch-up.preview': [{ period?: string }, CatchUpPreview]
  'catch-up.start': [{ period?: string; except?: readonly string[] }, CatchUpProgress | null]
  'catch-up.stop': [object, CatchUpProgress | null]
  /** Null before the first run. */
  'catch-up.progress': [object, CatchUpProgress | null]
  /** Null for a file that an `Importer` accepts. */
  'notes.preview': [SentFile, NoteList | null]
}

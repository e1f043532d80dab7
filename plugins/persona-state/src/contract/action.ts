import type { Language } from '@persona-core/text/languages'
import type { GenericSchema } from 'valibot'
import type { NoteChoices, SentFile } from './moving-in.ts'
import type { Conversation } from './turn.ts'

export interface Caller {
  readonly source: 'command' | 'page'
  /** A page has one only when it names an open session. */
  readonly session: Conversation | undefined
  /** Where relative paths start. */
  readonly cwd: string
  /** The language to answer in: the page's, or for a command the persona's. */
  readonly language?: Language
  /** The user asked to see personal text in spite of discreet mode: `--reveal`, or the page's button. */
  readonly revealed?: boolean
}

/** The headings of `/persona help`, by what a user wants to do. */
export type CommandGroup =
  'overview' | 'privacy' | 'character' | 'memory' | 'skills' | 'relationship' | 'data'

/**
 * Something that the user can do, defined once for the slash command and the page. An error thrown by
 * `parse` or `run` is shown to the user. Check its types with `satisfies Action<Input, Output>`.
 */
export interface Action<Input = unknown, Output = unknown> {
  /** Prefixed by its layer: `memory.pin`. */
  readonly name: string
  readonly input: GenericSchema<unknown, Input>
  /** Its result holds personal text, so discreet mode refuses it until the user reveals it. */
  readonly personal?: boolean
  /** The result must survive JSON. */
  run(input: Input, caller: Caller): Output | Promise<Output>
  readonly command?: {
    /** The words after `/persona`; the longest match wins: `tone`, `tone try`. */
    readonly name: string
    /** For the help: `<id>`. */
    readonly arguments?: string
    readonly summary: string
    /** Where the help lists it, if not under its layer's `commandGroup`. */
    readonly group?: CommandGroup
    /** From the rest of the line, trimmed, to `input`. Without it the input is `{}`, and no rest is accepted. */
    parse?(rest: string): unknown
    /** dsh keeps this text in its session log. */
    format(output: Output): string
  }
}

/** Joins `/persona import <path>`, which tells files apart by their content. */
export interface Importer {
  /** For the message that lists what can be imported: `a memory export`. */
  readonly describes: string
  accepts(bytes: Uint8Array): boolean
  /** Returns what to tell the user: what was taken, and what was left out. */
  run(bytes: Uint8Array, caller: Caller): Promise<string>
}

/** A series for the overview's chart, with values from -1 to 1. */
export interface Trend {
  readonly name: string
  readonly points: readonly { readonly at: number; readonly value: number }[]
}

export interface Status {
  readonly layers: readonly string[]
  readonly warnings: readonly string[]
  /** Her name. */
  readonly name: string
  readonly relationship: Readonly<Record<string, unknown>>
  /** The widest reason why she is off for the caller. */
  readonly off: 'environment' | 'everywhere' | 'workspace' | 'session' | null
  readonly discreet: boolean
  readonly confidential: boolean
  /** Each layer's own status, under its name. */
  readonly [layer: string]: unknown
}

export interface Preview {
  readonly section: string
  readonly sectionTokens: number
  readonly cues: string
  readonly cueTokens: number
}

export interface Diagnosis {
  readonly host: string
  readonly layers: readonly string[]
  readonly notes: readonly string[]
  readonly warnings: readonly string[]
}

export interface SwitchState {
  readonly offEverywhere: boolean
  /** Both lists hold the marked folders, and the known workspaces that lie under one. */
  readonly offWorkspaces: readonly string[]
  readonly confidentialWorkspaces: readonly string[]
  /** `until` is null when it has no end. */
  readonly discreet: { readonly until: number | null } | null
}

export interface WorkspaceSummary {
  readonly path: string
  /** The other folders that share its memories, such as a second clone. */
  readonly linked: readonly string[]
  /** Its folder no longer exists. */
  readonly gone: boolean
  readonly off: boolean
  readonly confidential: boolean
}

type Scope = { scope?: 'session' | 'workspace' | 'everywhere'; workspace?: string; session?: string }

/** The service's own actions, as `[input, output]`. */
export interface CoreActions {
  status: [object, Status]
  doctor: [object, Diagnosis]
  /** With `persona`, the text of a persona file, it previews that draft. */
  preview: [{ persona?: string }, Preview]
  switches: [object, SwitchState]
  off: [Scope, SwitchState]
  on: [Scope, SwitchState]
  discreet: [{ on: boolean; minutes?: number }, SwitchState]
  confidential: [{ on: boolean; workspace?: string }, SwitchState]
  /** Answers once her data differs from the revision `since`, or after 25 seconds. */
  changes: [{ since?: string }, { revision: string }]
  trends: [object, readonly Trend[]]
  /** The workspaces in which she has talked, and the sessions that are open. */
  places: [object, { workspaces: readonly string[]; sessions: readonly Conversation[] }]
  workspaces: [object, readonly WorkspaceSummary[]]
  /** `workspace` is by default the caller's. Both answer in words. */
  'workspaces.link': [{ other: string; workspace?: string }, string]
  'workspaces.unlink': [{ workspace?: string }, string]
  /** Without `on`, it only reports. */
  learning: [{ on?: boolean }, { paused: boolean }]
  /** Notes are only shown, unless `yes` is set. */
  import: [({ path: string } | SentFile) & { yes?: boolean; choices?: NoteChoices }, string]
}

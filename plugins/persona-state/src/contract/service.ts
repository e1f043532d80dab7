import type {} from '@deepseek-ai/cordis'
import type { Document, DocumentFormat, Log, LogFormat } from '@persona-core/store'
import type { Background } from './background.ts'
import type { Erased, Erasure } from './erasure.ts'
import type { Relabelling } from './labels.ts'
import type { Layer, RecallKinds, RecallQuery } from './layer.ts'
import type { Backup, MergeReport } from './merge.ts'
import type { PersonaFile } from './persona-file.ts'
import type { Approval, Policy, RunningTool } from './policy.ts'
import type { Standing } from './relationship.ts'
import type { Moment, Perception, Situation } from './turn.ts'

/** Time, files and the error boundary: what any part needs of its surroundings. */
export interface Surroundings {
  /**
   * `$DSH_HOME/persona-core`. Keep to a file or folder named for your layer. A name that starts with a dot
   * marks something disposable, such as an index, which backups leave out.
   */
  readonly dataDir: string
  now(): number
  /** From 0 up to 1. The same label gives the same number in every process of this installation. */
  random(label: string): number
  /** A JSON file under `dataDir`, whose health `/persona doctor` reports. */
  document<T>(path: string, format: DocumentFormat<T>): Document<T>
  /** A bounded JSONL file under `dataDir`, likewise. */
  log<T>(path: string, format: LogFormat<T>): Log<T>
  /** Shows a failure in `/persona doctor`, and once in the terminal. */
  report(layer: string, error: unknown): void
  /** Lets work finish off the turn's path: a rejection is reported, and unloading waits briefly for it. */
  defer(layer: string, work: Promise<unknown>): void
  /**
   * Await it between the steps of long background work. It lets dsh run, and waits while a message is on its way
   * to the model. Never await it in a hook of the turn.
   */
  giveWay(): Promise<void>
}

export interface RestoreOptions {
  readonly dropMarks?: boolean
  readonly revive?: boolean
  /** Files in the data folder that are not hers, such as a backup, and are left as they are. */
  readonly spare?: readonly string[]
}

/** `ctx.personaState`. */
export interface PersonaState extends Surroundings, Background, Relabelling {
  /** Adds a layer for as long as the calling plugin is loaded. */
  join(layer: Layer): void
  readonly persona: PersonaFile
  /** Makes a PNG her picture, without the text that a card hides in it. Its rejection is fit to show to the user. */
  setPicture(png: Uint8Array): Promise<void>
  readonly policy: Policy
  /** Has dsh ask the user whether a tool may go ahead. `reason` is all that they see, so give it in full. */
  askApproval(tool: RunningTool, reason: string): Promise<Approval>
  /** The switch of `/persona learning`. What was said before a pause is still learned. */
  readonly learning: { isPaused(): boolean; pause(paused: boolean): Promise<void> }
  relationship(): Standing
  /** What all tabs share, for use between turns. The time zone is that of the latest message. */
  presence(): Pick<Moment, 'timeZone' | 'lastTalkAt' | 'discreet'> & Pick<Perception, 'distress'>
  /**
   * Where she stands in a session's current turn, for tools and stream filters. Nothing when she is off
   * there, and nothing for a subagent, which must not write memories or the persona.
   */
  situation(sessionId: string): Situation | undefined
  /** What a subagent may read: its workspace's facts. Nothing when she is off there. */
  workspaceOf(sessionId: string): string | undefined
  /** The workspace that a folder belongs to. Nothing when she is off there. */
  workspaceAt(folder: string): string | undefined
  /**
   * Whether what is kept for `workspace` applies in `here`: it is the same one, or a plain subfolder of it. A
   * repository nested in it is a project of its own. Erasing a workspace takes all that it applies in.
   */
  appliesIn(workspace: string, here: string): boolean
  /** Asks whichever layer knows. The default answer is nothing. */
  recall<Kind extends keyof RecallKinds>(query: RecallQuery<Kind>): Promise<readonly RecallKinds[Kind][]>
  /** Has every layer erase it. Rejects, after trying all, if any could not. */
  erase(erasure: Erasure): Promise<Erased>
  /** What `erase` would take from the layers, in words for the user. It changes nothing. */
  describeErasure(erasure: Erasure): Promise<readonly string[]>
  /**
   * Replaces the data folder with these files, by their paths in it, or changes nothing. Of each switch the
   * stricter of the two stays, unless `dropMarks` is set, and what was forgotten stays so, unless `revive` is.
   */
  restore(files: ReadonlyMap<string, Buffer>, options?: RestoreOptions): Promise<void>
  /** What `restore` would do about forgotten memories, in words for the user. It changes nothing. */
  describeRestore(files: ReadonlyMap<string, Buffer>): Promise<readonly string[]>
  /** Joins another machine's backup with the data folder, all or nothing. Unless `confirmed`, it only reports. */
  merge(backup: Backup, options: { readonly confirmed: boolean }): Promise<MergeReport>
}

declare module '@deepseek-ai/cordis' {
  interface Context {
    personaState: PersonaState
  }
}

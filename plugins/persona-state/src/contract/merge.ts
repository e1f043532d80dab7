import type { DocumentFormat, Files } from '@persona-core/store'
import type { Erasure } from './erasure.ts'

/** The words of forgotten memories, and the turns in which they were said. */
export type Forgotten = Pick<Extract<Erasure, { kind: 'memory' }>, 'texts' | 'turns'>

/** New contents by path under the data folder, in the order of writing. `undefined` removes a file. */
type FileChanges = ReadonlyMap<string, Buffer | undefined>

export interface Backup {
  /** When it was made. */
  readonly at: number
  readonly files: Files
}

/** One machine's data folder, as it was at a moment. */
export interface MergeSide extends Backup {
  /** A JSON file, or its initial value if it is missing. It throws, naming the file, if that cannot be read. */
  document<T>(path: string, format: DocumentFormat<T>): T
}

export interface Merging {
  readonly ours: MergeSide
  readonly theirs: MergeSide
  /** The workspace of this machine that is the same project as one of theirs. */
  workspaceHere(theirs: string): string
  /** What the backup still holds although it was forgotten here. Take nothing that holds it. */
  readonly forgotten: Forgotten
  /** The bytes of a JSON file. It throws if they would be past the format's limit. */
  encode<T>(format: DocumentFormat<T>, value: T): Buffer
}

export interface MergeReport {
  /** What changes, in words for the user: `Memories added: 12`. Empty when nothing does. */
  readonly changes: readonly string[]
  /** What is left out, or left for the user to do. */
  readonly notes: readonly string[]
}

export interface Merged extends Partial<MergeReport> {
  readonly files: FileChanges
  /** Locks that the layer's writers take before those of the files themselves. */
  readonly locks?: readonly string[]
  /**
   * The memories that one side holds and the other forgot. Every layer is asked to erase those of `ours` once
   * the files are written, and gets those of `theirs` as `forgotten`.
   */
  readonly forgotten?: { readonly ours: Forgotten; readonly theirs: Forgotten }
}

/**
 * A layer's part in joining two machines. Both steps write nothing, and may be asked several times. The service
 * writes what all layers answer, or nothing if one of them throws.
 */
export interface Merger {
  /** Merging the same backup again must change nothing. */
  merge(merging: Merging): Merged | Promise<Merged>
  /** Before a restore: changes the backup's files, so that what was forgotten since stays so. */
  keepForgotten?(
    backup: Files,
    current: Backup,
  ): Promise<Pick<Merged, 'files' | 'notes'> & { readonly forgotten: Forgotten }>
}

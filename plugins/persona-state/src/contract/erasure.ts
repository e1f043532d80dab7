/** What is being erased from every file. */
export type Erasure =
  /** Off, discreet, confidential and the pause of learning stay as they are, unless `dropMarks` is set. */
  | { readonly kind: 'everything'; readonly dropMarks?: boolean }
  | { readonly kind: 'workspace'; readonly workspace: string }
  /** A forgotten memory: whatever holds one of these texts, or came from one of these turns. */
  | {
      readonly kind: 'memory'
      readonly texts: readonly string[]
      readonly turns: readonly { readonly session: string; readonly turn: number }[]
      /** All memories are being erased, so nothing that was said before may be learned afterwards. */
      readonly all?: boolean
    }

export interface Erased {
  /** The files that still hold some of it, such as an editor's copy or the file of a layer that is off. */
  readonly remaining: readonly string[]
  /** She knew no workspace at that path, so it may have been mistyped. */
  readonly unknownWorkspace?: boolean
}

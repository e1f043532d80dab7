/** What a layer saw in one turn, each from -1 to 1. The relationship scales and caps it. */
export interface Growth {
  readonly closeness?: number
  readonly trust?: number
}

export interface Standing {
  /** From 0 to 1. */
  readonly closeness: number
  /** From 0 to 1. */
  readonly trust: number
  /** An index into the persona's relationship stages. */
  readonly stage: number
  readonly stageName: string | undefined
  /** When they first talked. */
  readonly since: number | undefined
}

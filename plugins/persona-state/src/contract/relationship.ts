// The service builds this with
//   createRelationship(around: Surroundings, persona: () => Persona): {
//     standing(): Standing
//     grow(turn: SettledTurn, reported: readonly Growth[]): Promise<void>  // called for every settled turn, held ones too
//     layer: Layer  // name 'state': trend, doctor, erase
//   }
// from ../relationship/index.ts. `/persona status --json` shows `standing()` as `relationship`.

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

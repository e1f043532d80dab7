import type { Erasure } from '../contract/index.ts'

/** Whether an erasure takes a turn that has not been learned from yet, so that it never may be. */
export function erasesTurn(
  erasure: Erasure,
  { session, turn, workspace }: { session: string; turn: number; workspace: string },
  appliesIn: (workspace: string, here: string) => boolean,
): boolean {
  if (erasure.kind === 'workspace') return appliesIn(erasure.workspace, workspace)
  if (erasure.kind === 'everything' || erasure.all) return true
  return erasure.turns.some((erased) => erased.session === session && erased.turn === turn)
}

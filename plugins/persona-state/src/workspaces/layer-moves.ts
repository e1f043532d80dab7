import { join } from 'node:path'
import { withLock } from '@persona-core/store'
import type { Layer, Surroundings } from '../contract/index.ts'
import { within } from '../runtime/deadline.ts'
import { messageOf } from '../runtime/failures.ts'
import type { WorkspacesFile } from './workspaces-file.ts'

/** Rewriting the largest memory file takes seconds. */
const MOVE_DEADLINE_MS = 60_000

/** Tells each layer of each recorded move, in order and in one process only, whenever that layer is on. */
export function createLayerMoves(
  surroundings: Surroundings,
  file: WorkspacesFile,
  layers: () => readonly Layer[],
) {
  async function makeMovesIn(name: string, namesakes: readonly Layer[]): Promise<void> {
    const { moves, movesMade } = file.read()
    for (const { number, from, to } of moves.filter((move) => move.number > (movesMade[name] ?? 0))) {
      for (const layer of namesakes) await within(MOVE_DEADLINE_MS, layer.moveWorkspace?.({ from, to }))
      await file.update((stored) => ({ ...stored, movesMade: { ...stored.movesMade, [name]: number } }))
    }
  }

  /** By name, since the service's own parts share one. */
  function layersBehind(): Map<string, Layer[]> {
    const { moves, movesMade } = file.read()
    const isBehind = ({ name, moveWorkspace }: Layer) =>
      moveWorkspace && (moves.at(-1)?.number ?? 0) > (movesMade[name] ?? 0)
    return Map.groupBy(layers().filter(isBehind), ({ name }) => name)
  }

  /** Has every layer make the moves that it has not made yet. One that fails is asked again the next time. */
  async function tellLayers(): Promise<void> {
    const behind = layersBehind()
    if (behind.size === 0) return
    await withLock(join(surroundings.dataDir, 'workspace-moves'), async () => {
      for (const [name, namesakes] of behind)
        await makeMovesIn(name, namesakes).catch((error) =>
          surroundings.report(name, `moveWorkspace failed: ${messageOf(error)}`),
        )
    })
  }

  return { layersBehind, tellLayers }
}

import type { Conversation } from 'dsh-persona-core-state'
import type { Parts } from '../parts.ts'
import { recallable } from './compose.ts'

/** Indexing keeps clear of boot, and of the turn that found it unfinished. */
const DELAY_MS = 400
const SLICE_MS = 2

/** Readies the indexes in the background. It never keeps the process alive. */
export function startUpkeep({ file, meanings }: Parts) {
  let timer: NodeJS.Timeout | undefined
  let stopped = false

  function indexIn(milliseconds: number): void {
    if (timer || stopped) return
    timer = setTimeout(async () => {
      // A file that cannot be read is reported by `doctor`.
      const ledger = await file.read().catch(() => undefined)
      timer = undefined
      if (ledger && !ledger.index.build(SLICE_MS)) indexIn(1)
    }, milliseconds).unref()
  }

  /** With a session, it also embeds what can be recalled there. */
  async function catchUp(session?: Conversation): Promise<void> {
    const ledger = await file.read().catch(() => undefined)
    indexIn(DELAY_MS)
    if (!ledger || !session || session.confidential || stopped) return
    // A parent folder's memories are embedded only from there, where it is known whether they are confidential.
    const mayRecall = recallable(session.workspace, true)
    await meanings?.learn(
      () =>
        ledger.current(
          (memory) => mayRecall(memory) && (memory.workspace ?? session.workspace) === session.workspace,
        ),
      async ({ id }) => (await file.read()).get(id) !== undefined,
    )
  }

  void catchUp()
  return {
    catchUp,
    stop(): void {
      stopped = true
      clearTimeout(timer)
      meanings?.stop()
    },
  }
}

export type Upkeep = ReturnType<typeof startUpkeep>

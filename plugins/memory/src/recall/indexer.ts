import type { Conversation } from 'dsh-persona-core-state'
import type { MemoryRuntime } from '../runtime.ts'
import type { Memory } from '../store/memory.ts'
import { appliesHere, oncePerWorkspace } from './audience.ts'

/** Indexing keeps clear of boot, and of the turn that found it unfinished. */
const DELAY_MS = 400
/** A turn that arrives during a slice waits this long at most. */
const SLICE_MS = 2

/** Readies the indexes in the background. It never keeps the process alive. */
export function startIndexer({ state, file, embeddingSearch }: MemoryRuntime) {
  let timer: NodeJS.Timeout | undefined
  let stopped = false

  function indexIn(milliseconds: number): void {
    if (timer || stopped) return
    timer = setTimeout(async () => {
      // A file that cannot be read is reported by `doctor`.
      const store = await file.read().catch(() => undefined)
      timer = undefined
      if (store && !store.index.build(SLICE_MS)) indexIn(1)
    }, milliseconds).unref()
  }

  /** With a session, it also embeds what can be recalled there. */
  async function catchUp(session?: Conversation): Promise<void> {
    const store = await file.read().catch(() => undefined)
    indexIn(DELAY_MS)
    if (!store || !session || !embeddingSearch || stopped) return
    const maySend = oncePerWorkspace((workspace) => state.policy.allows({ use: 'send', what: { workspace } }))
    if (!maySend(session.workspace)) return
    const applies = appliesHere(state, session.workspace)
    const isWanted = (memory: Memory) =>
      memory.kind !== 'portrait' && applies(memory) && maySend(memory.workspace ?? memory.saidIn)
    await embeddingSearch.learn(
      () => store.current(isWanted),
      async ({ id }) => (await file.read()).get(id) !== undefined,
    )
  }

  void catchUp()
  return {
    catchUp,
    stop(): void {
      stopped = true
      clearTimeout(timer)
      embeddingSearch?.stop()
    },
  }
}

export type Indexer = ReturnType<typeof startIndexer>

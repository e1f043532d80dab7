import type { Conversation, PersonaState } from 'dsh-persona-core-state'
import type { MemoryRuntime } from '../runtime.ts'
import type { Memory } from '../store/memory.ts'
import type { MemoryStore } from '../store/memory-store.ts'
import { appliesHere, oncePerWorkspace } from './audience.ts'

/** A short one-shot run has ended by then, and so never pays for an index that it would not use. */
const DELAY_MS = 400
/** A message that arrives during a slice waits this long at most. */
const SLICE_MS = 4

/** For background work that searches many times, each of which would scan a store whose index is unfinished. */
export async function finishIndex(state: PersonaState, store: MemoryStore): Promise<void> {
  while (!store.index.build(SLICE_MS)) await state.giveWay()
}

/** Readies the indexes in the background. */
export function startIndexer({ state, file, embeddingSearch }: MemoryRuntime) {
  let timer: NodeJS.Timeout | undefined
  let stopped = false

  function indexSoon(): void {
    if (timer || stopped) return
    timer = setTimeout(async () => {
      // A file that cannot be read is reported by `doctor`.
      const store = await file.read().catch(() => undefined)
      do await state.giveWay()
      while (store && !stopped && !store.index.build(SLICE_MS))
      timer = undefined
    }, DELAY_MS).unref()
  }

  /** With a session, it also embeds what can be recalled there. */
  async function catchUp(session?: Conversation): Promise<void> {
    const store = await file.read().catch(() => undefined)
    indexSoon()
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

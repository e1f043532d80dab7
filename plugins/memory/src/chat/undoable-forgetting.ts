// Forgetting that can be undone for a moment. The memory is withheld at once and erased when the moment is over.
// The line that withholds it also names the erasure as its job, so the erasure outlasts a closed tab and a restart.
import { forget } from '../manage/forget.ts'
import { lookUpLatest } from '../manage/saving.ts'
import { LAYER, type MemoryRuntime } from '../runtime.ts'
import { linesOf } from '../store/format.ts'
import type { Memory } from '../store/memory.ts'
import type { MemoryStore } from '../store/memory-store.ts'
import { reviseLines } from '../store/rewriting.ts'

/** Time to notice a slip and reach the button, by keyboard too. */
const UNDO_MS = 15_000
/** Every layer has to erase its part, so what an earlier run left waits until they have all joined. */
const AFTER_BOOT_MS = 2000

const jobOf = ({ id, withheldAt }: Pick<Memory, 'id' | 'withheldAt'>) => `erase:${id}:${withheldAt}`

export const isBeingErased = (store: MemoryStore, memory: Memory): boolean =>
  memory.withheldAt !== undefined && store.hasRun(jobOf(memory)) && !store.isSuperseded(memory)

export function startUndoableForgetting(runtime: MemoryRuntime) {
  const { state, file } = runtime
  let timer: NodeJS.Timeout | undefined
  let isStopped = false

  // The distance counts either way, so that a clock set back does not put the erasure off.
  const timeLeft = ({ withheldAt = '' }: Memory) => UNDO_MS - Math.abs(state.now() - Date.parse(withheldAt))

  async function pending(): Promise<Memory[]> {
    // A file that cannot be read is reported by `doctor`.
    const store = await file.read().catch(() => undefined)
    return store?.all.filter((memory) => isBeingErased(store, memory)) ?? []
  }

  async function eraseWhatIsDue(): Promise<void> {
    const ids = (await pending()).flatMap((memory) => (timeLeft(memory) <= 0 ? memory.id : []))
    if (ids.length > 0) await forget(runtime, { ids })
    await planNextErasure()
  }

  function wakeIn(ms: number): void {
    clearTimeout(timer)
    if (!isStopped) timer = setTimeout(() => state.defer(LAYER, eraseWhatIsDue()), ms).unref()
  }

  async function planNextErasure(): Promise<void> {
    const waits = (await pending()).map(timeLeft)
    if (waits.length > 0) wakeIn(Math.max(0, Math.min(...waits)))
  }

  wakeIn(AFTER_BOOT_MS)
  return {
    async begin(id: string): Promise<void> {
      const withheldAt = new Date(state.now()).toISOString()
      await file.append((store) => {
        const entry = { update: id, withheldAt, job: jobOf({ id, withheldAt }) }
        return { entries: isBeingErased(store, lookUpLatest(store, id)) ? [] : [entry], result: undefined }
      })
      await planNextErasure()
    },

    /** Takes that one line out again, which leaves the memory exactly as it was. */
    undo: (id: string): Promise<void> =>
      file.rewrite(async (store, bytes) => {
        const job = jobOf(lookUpLatest(store, id))
        const kept = await reviseLines(linesOf(bytes), (line, entry) =>
          entry && 'update' in entry && entry.job === job ? undefined : line,
        )
        return { bytes: kept, result: undefined }
      }),

    stop(): void {
      isStopped = true
      clearTimeout(timer)
    },
  }
}

export type UndoableForgetting = ReturnType<typeof startUndoableForgetting>

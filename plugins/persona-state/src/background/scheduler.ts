import { join } from 'node:path'
import { tryLock } from '@persona-core/store'
import { inLanguage } from '@persona-core/text/messages'
import type { Surroundings } from '../contract/index.ts'
import { nextInLine, type Queue, remainingWait } from './queue.ts'
import type { Worker } from './worker.ts'

/** How soon it notices a dead process, a new day or a changed clock. A look costs a `stat`, and only while jobs wait. */
const POLL_MS = 1000

interface Run {
  readonly done: Promise<void>
  interruption?: AbortController
}

/**
 * Runs kinds side by side, and the jobs of one kind in order. A lock for each kind, which the system frees when
 * its process dies, keeps two processes from making the same attempt.
 */
export function createScheduler(surroundings: Surroundings, queue: Queue, worker: Worker) {
  const runs = new Map<string, Run>()
  let timer: NodeJS.Timeout | undefined
  let state: 'unstarted' | 'awake' | 'stopped' = 'unstarted'

  async function drain(kind: string): Promise<void> {
    const release = await tryLock(join(surroundings.dataDir, 'background', encodeURIComponent(kind)))
    if (!release) return
    try {
      for (;;) {
        await surroundings.giveWay()
        const job = worker.due().find((job) => job.kind === kind)
        const run = runs.get(kind)
        if (!job || !run) return
        run.interruption = new AbortController()
        await worker.attempt(job, run.interruption)
        if (run.interruption.signal.aborted) return
      }
    } finally {
      release()
    }
  }

  function sleep(): void {
    clearTimeout(timer)
    const waits = nextInLine(queue.read()).map((job) => remainingWait(job, surroundings.now()) || POLL_MS)
    if (state === 'awake' && waits.length > 0) timer = setTimeout(wake, Math.min(POLL_MS, ...waits)).unref()
  }

  function wake(): void {
    if (state === 'stopped') return
    state = 'awake'
    try {
      for (const { kind } of worker.due()) {
        if (runs.has(kind)) continue
        // A command may have woken it, and what a job stores or tells a model must not follow that command's language.
        const done = inLanguage('en', () => drain(kind))
          .catch((error) => surroundings.report('state', error))
          .then(() => {
            runs.delete(kind)
            sleep()
          })
        runs.set(kind, { done })
      }
    } catch (error) {
      surroundings.report('state', error)
    }
    sleep()
  }

  return {
    wake,
    isAwake: () => state === 'awake',
    /** Resolves when what is running now has ended. Never rejects. */
    idle: () => Promise.all([...runs.values()].map(({ done }) => done)),
    /** The running job of this kind, or without one of every kind. */
    interrupt(kind?: string) {
      for (const [own, run] of runs) if (own === (kind ?? own)) run.interruption?.abort()
    },
    stop() {
      state = 'stopped'
      clearTimeout(timer)
    },
  }
}

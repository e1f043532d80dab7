import type { JobKind, Surroundings } from '../contract/index.ts'
import type { Models } from '../host/llm.ts'
import type { Asker } from './ask.ts'
import { AskError, describeFailure, isExpectedFailure, untilAborted } from './failure.ts'
import { openJob, type ReadTurns } from './job.ts'
import type { Ledger } from './ledger.ts'
import { changing, failed, nextInLine, type Queue, type QueuedJob, remainingWait, started } from './queue.ts'

/** Longer than the longest timeout of a call, so that it only ends a layer's code that hangs. */
const JOB_DEADLINE_MS = 15 * 60_000
/** How soon a running job is stopped after its layer has left, or she has been turned off. */
const LAYER_WATCH_MS = 1000

export interface WorkerDependencies {
  /** Undefined while its layer is not loaded: the job waits. */
  jobKind(kind: string): JobKind | undefined
  readTurns: ReadTurns
  isConfidential(workspace: string): boolean
  readonly queue: Queue
  readonly asker: Asker
  readonly ledger: Ledger
  readonly models: Models
  isStopping(): boolean
}

export type Worker = ReturnType<typeof createWorker>

/** Decides which jobs can run in this process, and makes one attempt at a time. */
export function createWorker(surroundings: Surroundings, dependencies: WorkerDependencies) {
  const { queue, asker, ledger, models, jobKind, isStopping, isConfidential } = dependencies
  /** By kind, the day on which it met the cap. A restart forgets it, since the cap may have been raised. */
  const cappedOn = new Map<string, string>()

  // A workspace may be marked confidential after its turns were queued.
  const withCurrentMark = (job: QueuedJob) => ({
    ...job,
    confidential: job.confidential || isConfidential(job.workspace),
  })

  function canRun(job: QueuedJob): boolean {
    if (isStopping() || !jobKind(job.kind) || cappedOn.get(job.kind) === ledger.today()) return false
    if (jobKind(job.kind)?.mustWait?.()) return false
    const route = asker.routeFor(withCurrentMark(job))
    return !route || models.serves(route)
  }

  async function recordFailure(job: QueuedJob, error: unknown): Promise<void> {
    const fault = error instanceof AskError ? error : undefined
    if (fault?.failure === 'interrupted') return
    if (fault?.failure === 'capped') cappedOn.set(job.kind, ledger.today())
    await queue.update((jobs) => {
      // What fails because dsh is closing, or the cap is reached, uses up no retry.
      if (!canRun(job)) return jobs
      if (!isExpectedFailure(error)) surroundings.report(job.kind, error)
      const cause = describeFailure(error)
      const change = (latest: QueuedJob) => failed(latest, surroundings.now(), cause, fault?.retryAfterMs)
      return changing(jobs, ({ id }) => id === job.id, change)
    })
  }

  return {
    /** Whether this kind of job, or without one any kind, has met the cap today. */
    isCapped: (kind?: string) =>
      (kind ? [cappedOn.get(kind)] : [...cappedOn.values()]).includes(ledger.today()),

    due: () =>
      nextInLine(queue.read()).filter((job) => remainingWait(job, surroundings.now()) === 0 && canRun(job)),

    /** Call it holding the lock of the job's kind. Rejects only if the queue cannot be written. */
    async attempt({ id, kind }: QueuedJob, interruption: AbortController): Promise<void> {
      const isThis = (job: QueuedJob) => job.id === id
      const jobs = await queue.update((jobs) =>
        changing(jobs, isThis, (job) => started(job, surroundings.now())),
      )
      const job = jobs.find(isThis)
      const definition = jobKind(kind)
      if (!job || !definition) return

      const overdue = () => interruption.abort(new DOMException('The job took too long', 'TimeoutError'))
      const deadline = setTimeout(overdue, JOB_DEADLINE_MS).unref()
      const watch = setInterval(() => !isStopping() && !jobKind(kind) && interruption.abort(), LAYER_WATCH_MS)
      const { signal } = interruption
      try {
        const opened = openJob(withCurrentMark(job), signal, {
          ...dependencies,
          isClosing: () => !canRun(job),
          giveWay: surroundings.giveWay,
        })
        await untilAborted(definition.run(opened), signal)
      } catch (error) {
        return await recordFailure(job, error)
      } finally {
        clearTimeout(deadline)
        clearInterval(watch)
      }
      await queue.update((jobs) => changing(jobs, isThis, () => undefined))
    },
  }
}

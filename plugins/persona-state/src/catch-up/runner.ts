// Works through a catch-up's plan. Only its next batch is ever in the queue, under a kind of its own, so it gets the
// queue's retries and survives a restart, while it can neither crowd out nor hold up the review of new turns.
import { randomUUID } from 'node:crypto'
import type { BackgroundService } from '../background/background.ts'
import { AskError } from '../background/failure.ts'
import { reviewPastTurns } from '../background/review.ts'
import type { CatchUpProgress, Erasure, Job, JobKind, Layer, Surroundings } from '../contract/index.ts'
import { type Batch, openCatchUpFiles, type PlannedTurn, type Run } from './files.ts'
import type { PastTurnSources } from './find-past-turns.ts'

export const CATCH_UP_KIND = 'catch-up'
/** It rests once this share of the daily cap is spent, which leaves the rest for the day's own conversations. */
const SHARE_OF_DAILY_CAP = 0.5
/** A batch that gets a third useless answer is passed over, since one refusal must not block all that follows. */
const FAILURES_BEFORE_PASSING_OVER = 2
/** With more than these, the fault is the model's and not a batch's, and going on would only cost tokens. */
const MOST_REFUSED_BATCHES = 5
const USELESS_ANSWERS = ['empty', 'invalid', 'truncated']

export interface RunnerDependencies extends Pick<PastTurnSources, 'whereaboutsOf' | 'isOffInSession'> {
  readonly surroundings: Surroundings
  readonly background: BackgroundService
  /** The layers that learn from past turns. There are none while she is off everywhere. */
  learners(): readonly Layer[]
  isPaused(): boolean
  /** Looks at folders that she may never have seen, which could be clones or moves of a known project. */
  recognise(folders: readonly string[]): void
  appliesIn(workspace: string, here: string): boolean
}

export type Runner = ReturnType<typeof createRunner>

export function createRunner(dependencies: RunnerDependencies) {
  const { background, learners, isPaused, whereaboutsOf, isOffInSession } = dependencies
  const { plan, progress } = openCatchUpFiles(dependencies.surroundings)

  const keyOf = (run: Run) => `${run.id}:${run.next}`
  function runUnderWay(): Run | undefined {
    const { run } = progress.read()
    return run?.state === 'running' ? run : undefined
  }

  function obstacle(): CatchUpProgress['state'] | undefined {
    if (learners().length === 0) return 'off'
    if (isPaused()) return 'paused'
    return background.shareOfCapSpent() >= SHARE_OF_DAILY_CAP ? 'capped' : undefined
  }

  /** The plan names folders, so it is not kept longer than it is needed. */
  async function end(state: 'stopped' | 'finished'): Promise<void> {
    await progress.update((stored) =>
      stored.run?.state === 'running' ? { ...stored, run: { ...stored.run, state } } : stored,
    )
    await plan.update(() => ({ batches: [] }))
  }

  /** Puts the next batch in the queue, unless it is there. It is safe to call at any time. */
  async function enqueueNext(): Promise<void> {
    const run = runUnderWay()
    if (!run) return
    const batch = plan.read().batches[run.next]
    if (!batch) return end('finished')
    dependencies.recognise(batch.folders)
    const { workspace, confidential } = whereaboutsOf(batch.folders)
    const turns = batch.turns.map((turn) => ({ ...turn, hold: false }))
    await background.enqueueTurns(
      CATCH_UP_KIND,
      { session: { id: run.id, workspace, confidential }, route: batch.route, turns },
      { key: keyOf(run) },
    )
  }

  /** The user may have marked a workspace or a session since the plan was made. */
  function permittedTurns({ folders, isStandIn, turns }: Batch): PlannedTurn[] {
    const { off, confidential } = whereaboutsOf(folders)
    if (off || (confidential && isStandIn)) return []
    return turns.filter(({ session, ancestors }) => !isOffInSession([session, ...ancestors]))
  }

  /** Returns the turns that were learned from. */
  async function review(job: Job, batch: Batch): Promise<PlannedTurn[]> {
    const permitted = permittedTurns(batch)
    if (permitted.length === 0) return []
    const turns = (await job.turns()).filter(({ session }) =>
      permitted.some((one) => one.session === session),
    )
    await reviewPastTurns(learners(), job, turns)
    return permitted
  }

  async function readBatch(job: Job): Promise<void> {
    const run = runUnderWay()
    const queued = background.jobsOfKind(CATCH_UP_KIND).find(({ id }) => id === job.id)
    const batch = run && plan.read().batches[run.next]
    // A crash just after the progress was written leaves the job of an earlier batch.
    if (!run || !batch || queued?.key !== keyOf(run)) return

    const read = await review(job, batch).catch((error) => {
      const isUseless = error instanceof AskError && USELESS_ANSWERS.includes(error.failure)
      const isHopeless = isUseless && queued.failures >= FAILURES_BEFORE_PASSING_OVER
      if (!isHopeless || run.refusedBatches >= MOST_REFUSED_BATCHES) throw error
    })
    await progress.update((stored) => {
      const latest = stored.run
      // Everything was erased meanwhile.
      if (!latest) return stored
      const advanced = {
        ...latest,
        next: latest.next + 1,
        turnsRead: latest.turnsRead + (read?.length ?? 0),
        refusedBatches: latest.refusedBatches + (read ? 0 : 1),
      }
      return {
        read: [...stored.read, ...(read ?? []).map(({ fingerprint }) => fingerprint)],
        run: keyOf(latest) === keyOf(run) ? advanced : latest,
      }
    })
  }

  async function stop(): Promise<void> {
    if (runUnderWay()) await end('stopped')
    await background.dropJobs(CATCH_UP_KIND)
  }

  return {
    enqueueNext,
    stop,
    isRunning: () => runUnderWay() !== undefined,
    readFingerprints: () => new Set(progress.read().read),

    jobKind: {
      mustWait: () => obstacle() !== undefined,
      async run(job) {
        await readBatch(job)
        await enqueueNext()
      },
    } satisfies JobKind,

    async start(batches: Batch[]): Promise<void> {
      const turns = batches.reduce((sum, batch) => sum + batch.turns.length, 0)
      const run: Run = { id: randomUUID(), state: 'running', next: 0, turns, turnsRead: 0, refusedBatches: 0 }
      await plan.update(() => ({ batches }))
      await progress.update((stored) => ({ ...stored, run }))
      await enqueueNext()
    },

    progress(): (Omit<CatchUpProgress, 'summary'> & { failure?: string }) | undefined {
      const { run } = progress.read()
      if (!run) return undefined
      const { turns, turnsRead } = run
      if (run.state !== 'running') return { state: run.state, turns, turnsRead }
      const failure = background.jobsOfKind(CATCH_UP_KIND)[0]?.lastFailure
      const trouble = background.isCapped(CATCH_UP_KIND) ? 'capped' : failure && 'failing'
      return { state: obstacle() ?? (trouble || 'running'), turns, turnsRead, failure }
    },

    /** The turns that were read stay noted, so that what is erased here is not learned from them again. */
    async erase(erasure: Erasure): Promise<void> {
      if (!runUnderWay()) return
      if (erasure.kind === 'everything' || (erasure.kind === 'memory' && erasure.all)) return stop()
      if (erasure.kind === 'workspace') {
        const isErased = ({ folders }: Batch) =>
          folders.some((folder) =>
            dependencies.appliesIn(erasure.workspace, whereaboutsOf([folder]).workspace),
          )
        // An empty batch keeps its place, since the progress counts by place.
        await plan.update(({ batches }) => ({
          batches: batches.map((batch) => (isErased(batch) ? { ...batch, folders: [], turns: [] } : batch)),
        }))
      }
      // The erasure may have taken the whole job out of the queue.
      await enqueueNext()
    },
  }
}

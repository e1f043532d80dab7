import { setTimeout as sleep } from 'node:timers/promises'
import * as v from 'valibot'
import type { Action, Background, Layer, Route, Surroundings } from '../contract/index.ts'
import type { Models } from '../host/llm.ts'
import { createAsker } from './ask.ts'
import type { BackgroundConfig } from './config.ts'
import { createJournal } from './journal.ts'
import { createLedger } from './ledger.ts'
import { changing, MAX_JOBS, openQueue, type QueuedJob, released, withTurn } from './queue.ts'
import { createScheduler } from './scheduler.ts'
import { diagnose, withoutErased } from './upkeep.ts'
import { counted, usageAction } from './usage.ts'
import { createWorker, type Dependencies } from './worker.ts'

// Unloading takes at most their sum: calls in flight may finish, then the aborted ones are journalled.
const GRACE_MS = 1800
const WIND_DOWN_MS = 150
const MAX_DATA_LENGTH = 1024

export interface BackgroundService extends Background {
  /** At boot, when a layer joins and at a turn's end. `flush` is a session that is about to be compacted. */
  wake(options?: { flush?: string }): void
  /** Looks again at jobs that wait for a provider, unless it was never woken. */
  providersChanged(): void
  /** The latest conversation's route, for questions that name none. */
  noteRoute(route: Route): void
  /** For unloading, once the last turns have been enqueued. */
  stop(): Promise<void>
  readonly layer: Layer
}

export function assembleBackground(
  models: Models,
  surroundings: Surroundings,
  config: BackgroundConfig,
  dependencies: Dependencies,
): BackgroundService {
  const unloading = new AbortController()
  const asking = new Set<Promise<unknown>>()
  let stopping = false
  let latestRoute: Route | undefined

  const queue = openQueue(surroundings)
  const journal = createJournal(surroundings)
  const ledger = createLedger(surroundings, config.dailyTokens)
  const asker = createAsker(surroundings, config, { models, ledger, journal })
  const isStopping = () => stopping
  const worker = createWorker(surroundings, { ...dependencies, queue, asker, ledger, models, isStopping })
  const scheduler = createScheduler(surroundings, queue, worker)

  async function release(matches: (job: QueuedJob) => boolean): Promise<number> {
    const count = queue.read().filter(matches).length
    if (count > 0)
      await queue.update((jobs) => changing(jobs, matches, (job) => released(job, surroundings.now())))
    scheduler.wake()
    return count
  }

  const retryAction = {
    name: 'retry',
    input: v.object({}),
    run: () => release((job) => job.state !== 'gathering' && job.wait.ms > 0),
    command: {
      name: 'retry',
      summary: 'Try failed background jobs again now',
      format: (count) => (count > 0 ? `Trying ${counted(count, 'job')} again.` : 'No job has failed.'),
    },
  } satisfies Action<object, number>

  return {
    ask(question, { route, session, signal } = {}) {
      const confidential = session?.confidential ?? false
      const answer = asker.ask(question, {
        // The latest route may be another conversation's.
        route: route ?? (confidential ? undefined : (latestRoute ?? models.defaultRoute())),
        confidential,
        turns: [],
        era: journal.era(),
        signal: AbortSignal.any(signal ? [signal, unloading.signal] : [unloading.signal]),
      })
      const ended: Promise<unknown> = Promise.allSettled([answer]).then(() => asking.delete(ended))
      asking.add(ended)
      return answer
    },

    async enqueue(kind, { session, turn, now, timeZone, messages, route }, { data, key } = {}) {
      if (JSON.stringify(data ?? null).length > MAX_DATA_LENGTH)
        throw new Error(`A job's data is limited to ${MAX_DATA_LENGTH} characters of JSON.`)
      const work = { kind, key, workspace: session.workspace, confidential: session.confidential, route }
      const hold = messages.some(({ appraisal }) => appraisal.hold)
      const reference = { session: session.id, turn, at: now, timeZone, hold, data }
      await queue.update((current) => {
        const jobs = withTurn(current, work, reference, dependencies.jobKind(kind)?.batch, surroundings.now())
        if (jobs.length <= MAX_JOBS) return jobs
        surroundings.report(
          'state',
          new Error(`Over ${MAX_JOBS} background jobs are waiting; the oldest are dropped.`),
        )
        return jobs.slice(-MAX_JOBS)
      })
      scheduler.wake()
    },

    wake({ flush } = {}) {
      const holdsSession = (job: QueuedJob) =>
        job.state === 'gathering' && job.turns.some(({ session }) => session === flush)
      if (flush === undefined) scheduler.wake()
      else surroundings.defer('state', release(holdsSession))
    },

    providersChanged() {
      if (scheduler.isAwake()) scheduler.wake()
    },

    noteRoute(route) {
      latestRoute = route
    },

    async stop() {
      stopping = true
      scheduler.stop()
      const ended = Promise.all([scheduler.idle(), ...asking])
      await waitAtMost(ended, GRACE_MS)
      scheduler.interrupt()
      unloading.abort()
      await waitAtMost(ended, WIND_DOWN_MS)
    },

    layer: {
      name: 'state',
      actions: [usageAction(config.dailyTokens, ledger, journal, queue), retryAction],

      doctor() {
        const jobs = queue.read()
        const routes = [config.route, ...jobs.map(asker.routeFor)].filter((route) => route !== undefined)
        const missing = routes.filter((route) => !models.serves(route))
        return diagnose({ jobs, now: surroundings.now(), capped: worker.isCapped(), missing })
      },

      async erase(erasure) {
        if (erasure.kind !== 'memory') {
          scheduler.interrupt()
          await scheduler.idle()
        }
        await queue.update((jobs) => withoutErased(jobs, erasure))
        // A text may hold what was forgotten in other words, so none is kept.
        await journal.dropTexts()
      },
    },
  }
}

async function waitAtMost(work: Promise<unknown>, ms: number): Promise<void> {
  const over = new AbortController()
  await Promise.race([work, sleep(ms, undefined, { signal: over.signal })]).finally(() => over.abort())
}

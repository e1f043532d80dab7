import { setTimeout as sleep } from 'node:timers/promises'
import * as v from 'valibot'
import type {
  Action,
  Background,
  Layer,
  Mark,
  Policy,
  Route,
  SettledTurn,
  Surroundings,
} from '../contract/index.ts'
import type { Models } from '../host/llm.ts'
import { backgroundMessages } from '../languages/background-messages.ts'
import { erasesTurn } from '../runtime/erased-turns.ts'
import { SERVICE_NAME } from '../runtime/failures.ts'
import { type Asker, createAsker } from './ask.ts'
import type { BackgroundConfig } from './config.ts'
import { diagnose, learningState } from './diagnosis.ts'
import { openInbox } from './inbox.ts'
import type { ReadTurns } from './job.ts'
import { createJournal } from './journal.ts'
import { createLedger, totalOf } from './ledger.ts'
import {
  additionOf,
  changing,
  checkedData,
  MAX_JOBS,
  openQueue,
  type QueuedJob,
  released,
  withJob,
  withoutTurns,
  withTurn,
} from './queue.ts'
import { createReviews } from './review.ts'
import { createScheduler } from './scheduler.ts'
import { usageAction } from './usage.ts'
import { createWorker } from './worker.ts'

// Unloading takes at most their sum: calls in flight may finish, then the aborted ones are journalled.
const GRACE_MS = 1800
const WIND_DOWN_MS = 150

interface Dependencies {
  /** Those whose jobs may run now. */
  layers(): readonly Layer[]
  readonly policy: Policy
  readonly readTurns: ReadTurns
  appliesIn(workspace: string, here: string): boolean
}

export interface BackgroundService extends Background {
  /** Offers an ended turn to the layers' reviewers. Once it returns, a kill cannot lose the turn. */
  offerForReview(turn: SettledTurn): void
  /** At boot, when a layer joins and at a turn's end. `flush` is a session that is about to be compacted. */
  wake(options?: { flush?: string }): void
  /** Ends all gathering, for when no more turns will come. */
  flush(): Promise<unknown>
  /** Stops the jobs that are running. They use up no retry. */
  interrupt(): Promise<void>
  /** Looks again at jobs that wait for a provider, unless it was never woken. */
  providersChanged(): void
  /** The latest conversation's route, for questions that name none. */
  noteRoute(route: Route): void
  /** For unloading, once the last turns have been enqueued. */
  stop(): Promise<void>
  learningState(): Mark['learning']
  jobsOfKind(kind: string): readonly QueuedJob[]
  /** A call in flight is aborted. */
  dropJobs(kind: string): Promise<void>
  isCapped(kind: string): boolean
  /** Of today's cap, by all work together. */
  shareOfCapSpent(): number
  routeFor: Asker['routeFor']
  readonly layer: Layer
}

/** Model calls and durable jobs, from the queue to the journal. */
export function assembleBackground(
  models: Models,
  surroundings: Surroundings,
  config: BackgroundConfig,
  { layers, policy, readTurns, appliesIn }: Dependencies,
): BackgroundService {
  const { now } = surroundings
  const unloading = new AbortController()
  const asking = new Set<Promise<unknown>>()
  let stopping = false
  let latestRoute: Route | undefined

  const queue = openQueue(surroundings)
  const inbox = openInbox(surroundings)
  const journal = createJournal(surroundings)
  const ledger = createLedger(surroundings, config.dailyTokens)
  const asker = createAsker(surroundings, config, { models, ledger, journal })
  const reviews = createReviews(surroundings, queue, layers)
  const jobKind = (kind: string) =>
    layers().find(({ jobs }) => jobs?.[kind])?.jobs?.[kind] ?? reviews.jobKind(kind)
  const worker = createWorker(surroundings, {
    queue,
    asker,
    ledger,
    models,
    jobKind,
    readTurns,
    isConfidential: (workspace) => !policy.allows({ use: 'send', what: { workspace } }),
    isStopping: () => stopping,
  })
  const scheduler = createScheduler(surroundings, queue, worker)

  async function addToQueue(add: (jobs: readonly QueuedJob[]) => readonly QueuedJob[]): Promise<void> {
    await queue.update((current) => {
      const jobs = add(current)
      if (jobs.length <= MAX_JOBS) return jobs
      surroundings.report(
        SERVICE_NAME,
        new Error(`Over ${MAX_JOBS} background jobs are waiting; the oldest are dropped.`),
      )
      return jobs.slice(-MAX_JOBS)
    })
  }

  const takeInbox = () =>
    inbox.empty((additions) =>
      addToQueue((jobs) => additions.reduce((all, one) => withTurn(all, one, now()), jobs)),
    )

  /** Makes the jobs that match due now, and tells how many they are. */
  async function release(matches: (job: QueuedJob) => boolean): Promise<number> {
    await takeInbox()
    const count = queue.read().filter(matches).length
    if (count > 0) await queue.update((jobs) => changing(jobs, matches, (job) => released(job, now())))
    scheduler.wake()
    return count
  }

  async function interrupt(): Promise<void> {
    scheduler.interrupt()
    await scheduler.idle()
  }

  const retryAction = {
    name: 'retry',
    input: v.object({}),
    run: () => release((job) => job.state !== 'gathering' && job.wait.ms > 0),
    command: {
      name: 'retry',
      get summary() {
        return backgroundMessages().retry.summary
      },
      group: 'overview',
      format: (count) =>
        count > 0 ? backgroundMessages().retry.started(count) : backgroundMessages().retry.none,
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
        textDrops: journal.textDrops(),
        signal: AbortSignal.any(signal ? [signal, unloading.signal] : [unloading.signal]),
      })
      const ended: Promise<unknown> = Promise.allSettled([answer]).then(() => asking.delete(ended))
      asking.add(ended)
      return answer
    },

    async enqueue(kind, settled, { data, key } = {}) {
      const { work, turn } = additionOf(kind, settled, checkedData(data))
      // By the time of the write, a one-shot run may have unloaded the layer.
      const batch = jobKind(kind)?.batch
      await addToQueue((jobs) => withTurn(jobs, { work: { ...work, key }, turn, batch }, now()))
      scheduler.wake()
    },

    async enqueueTurns(kind, { session: { workspace, confidential }, route, turns }, { data, key } = {}) {
      const references = turns.map(({ session, turn, at, timeZone, hold = true }) => ({
        session,
        turn,
        at,
        timeZone,
        hold,
        data: checkedData(data),
      }))
      await addToQueue((jobs) =>
        withJob(jobs, { kind, key, workspace, confidential, route }, references, now()),
      )
      scheduler.wake()
    },

    offerForReview(turn) {
      const { workspace } = turn.session
      if (!turn.route || !policy.allows({ use: 'learn', what: { workspace }, from: turn })) return
      const addition = reviews.additionFor(turn)
      if (addition) inbox.put(addition)
    },

    wake({ flush } = {}) {
      const holdsSession = (job: QueuedJob) =>
        job.state === 'gathering' && job.turns.some(({ session }) => session === flush)
      surroundings.defer(
        SERVICE_NAME,
        surroundings.giveWay().then(() => release(holdsSession)),
      )
    },

    flush: () => release(({ state }) => state === 'gathering'),

    interrupt,

    learningState: () => learningState(queue.read(), now(), worker.isCapped()),

    jobsOfKind: (kind) => queue.read().filter((job) => job.kind === kind),

    async dropJobs(kind) {
      const isOfKind = (job: QueuedJob) => job.kind === kind
      await queue.update((jobs) => changing(jobs, isOfKind, () => undefined))
      scheduler.interrupt(kind)
    },

    isCapped: worker.isCapped,

    shareOfCapSpent: () => (config.dailyTokens ? totalOf(ledger.spending(1)) / config.dailyTokens : 0),

    routeFor: asker.routeFor,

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
      name: SERVICE_NAME,
      actions: [usageAction(config.dailyTokens, ledger, journal, queue), retryAction],

      doctor() {
        const jobs = queue.read()
        const routes = [config.route, ...jobs.map(asker.routeFor)].filter((route) => route !== undefined)
        const missing = routes.filter((route) => !models.serves(route))
        return diagnose({ jobs, now: now(), capped: worker.isCapped(), missing })
      },

      async moveWorkspace({ from, to }) {
        await takeInbox()
        const isMoved = ({ workspace }: QueuedJob) => workspace === from
        if (queue.read().some(isMoved))
          await queue.update((jobs) => changing(jobs, isMoved, (job) => ({ ...job, workspace: to })))
      },

      async erase(erasure) {
        reviews.forgetEarlierTurns()
        if (erasure.kind !== 'memory' || erasure.all) await interrupt()
        await takeInbox()
        await queue.update((jobs) =>
          withoutTurns(jobs, (turn, { workspace }) => erasesTurn(erasure, { ...turn, workspace }, appliesIn)),
        )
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

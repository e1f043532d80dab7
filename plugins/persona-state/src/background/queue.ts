import { randomUUID } from 'node:crypto'
import * as v from 'valibot'
import type { SettledTurn, Surroundings } from '../contract/index.ts'
import { RouteSchema } from './config.ts'

// The file of waiting jobs, and the pure rules by which they gather, start, fail and wait.

const [SECOND, MINUTE, HOUR] = [1000, 60_000, 3_600_000]
/** The first retries outlast a hiccup or a rate limit, and the last ones a provider's bad day. */
const RETRY_DELAYS = [2 * SECOND, 20 * SECOND, 2 * MINUTE, 15 * MINUTE, 2 * HOUR, 12 * HOUR]
/** Until then, later jobs wait behind a failing one, so that old news does not overwrite new. */
const FAILURES_IN_ORDER = 4
/** A job that outlasts every process it starts in would otherwise be paid for at each boot. */
const EAGER_STARTS = 12
/** How long a job that was given up stays, so that someone who works on weekdays only can still retry it. */
const SHELF_LIFE = 7 * 24 * HOUR
/** Weeks of talk with no model to ask. The file is rewritten whole at each change, so it has to stay small. */
export const MAX_JOBS = 300
/** Room for some ids, but not for the user's text. */
const MAX_DATA_LENGTH = 1024

const TurnReference = v.object({
  session: v.string(),
  turn: v.number(),
  at: v.number(),
  timeZone: v.string(),
  hold: v.boolean(),
  withReplyBefore: v.optional(v.boolean()),
  data: v.optional(v.unknown()),
})
type TurnReference = v.InferOutput<typeof TurnReference>

const Work = v.object({
  kind: v.string(),
  key: v.optional(v.string()),
  workspace: v.string(),
  confidential: v.boolean(),
  route: v.optional(RouteSchema),
  /** For a kind that gathers held turns apart from the others. */
  held: v.optional(v.boolean()),
})
type Work = v.InferOutput<typeof Work>

/** One turn for the queue, and how its job gathers. Without `batch`, the job is due at once. */
export const Addition = v.object({
  work: Work,
  turn: TurnReference,
  batch: v.optional(v.object({ turns: v.number(), idleMs: v.number() })),
})
export type Addition = v.InferOutput<typeof Addition>

const QueuedJob = v.object({
  id: v.string(),
  ...Work.entries,
  turns: v.array(TurnReference),
  /** Only while `gathering` may turns be added: an id stands for the same work on every attempt. */
  state: v.picklist(['gathering', 'ready', 'abandoned']),
  wait: v.object({ from: v.number(), ms: v.number() }),
  starts: v.number(),
  failures: v.number(),
  lastFailure: v.optional(v.string()),
})
export type QueuedJob = v.InferOutput<typeof QueuedJob>
type Jobs = readonly QueuedJob[]

export interface Queue {
  read(): Jobs
  /** Returning the same list writes nothing. */
  update(change: (jobs: Jobs) => Jobs): Promise<Jobs>
}

export function openQueue(surroundings: Surroundings): Queue {
  const file = surroundings.document<{ jobs: Jobs }>('background/jobs.json', {
    version: 1,
    schema: v.object({ jobs: v.array(QueuedJob) }),
    initial: { jobs: [] },
    maxBytes: 8 * 1024 * 1024,
  })
  return {
    read: () => file.read().jobs,
    async update(change) {
      const updated = await file.update((current) => {
        const jobs = change(current.jobs)
        return jobs === current.jobs ? current : { jobs }
      })
      return updated.jobs
    },
  }
}

/** Turns share a job only if the same model has already seen them all. */
const laneOf = ({ kind, workspace, confidential, route, held }: Work) =>
  JSON.stringify([kind, workspace, confidential, route?.provider, route?.model, held])

const sameTurn = (a: { session: string; turn: number }, b: { session: string; turn: number }) =>
  a.session === b.session && a.turn === b.turn

/** A clock that was set back ends a wait as time passing does, so that no job is stranded in the future. */
export const remainingWait = ({ wait }: QueuedJob, now: number) =>
  Math.max(0, wait.ms - Math.abs(now - wait.from))

export const isExpired = (job: QueuedJob, now: number) =>
  job.state === 'abandoned' && remainingWait(job, now) === 0

export function checkedData(data: unknown): unknown {
  if (JSON.stringify(data ?? null).length <= MAX_DATA_LENGTH) return data
  throw new Error(`A job's data is limited to ${MAX_DATA_LENGTH} characters of JSON.`)
}

export function additionOf(kind: string, settled: SettledTurn, data: unknown): Addition {
  const { session, turn, now, timeZone, messages, route } = settled
  const hold = messages.some(({ appraisal }) => appraisal.hold)
  return {
    work: { kind, workspace: session.workspace, confidential: session.confidential, route },
    turn: { session: session.id, turn, at: now, timeZone, hold, data },
  }
}

function newJob(work: Work, turns: TurnReference[], now: number): QueuedJob {
  return {
    id: randomUUID(),
    ...work,
    turns,
    state: 'ready',
    wait: { from: now, ms: 0 },
    starts: 0,
    failures: 0,
  }
}

/** Adds a job that is due at once, unless one with its key is pending. */
export function withJob(all: Jobs, work: Work, turns: TurnReference[], now: number): Jobs {
  const jobs = all.filter((job) => !isExpired(job, now))
  const isPending = jobs.some(({ kind, key }) => kind === work.kind && key !== undefined && key === work.key)
  return isPending ? all : [...jobs, newJob(work, turns, now)]
}

/** Adds a turn to the job that is gathering in its lane, or to a new one. */
export function withTurn(all: Jobs, { work, turn, batch }: Addition, now: number): Jobs {
  const jobs = all.filter((job) => !isExpired(job, now))
  const isRepeat = (job: QueuedJob) =>
    work.key === undefined ? job.turns.some((other) => sameTurn(other, turn)) : job.key === work.key
  if (jobs.some((job) => job.kind === work.kind && isRepeat(job))) return all

  const open = jobs.find(
    (job) => job.state === 'gathering' && job.key === work.key && laneOf(job) === laneOf(work),
  )
  const turns = [...(open?.turns ?? []), turn]
  const job = { ...newJob(work, turns, now), ...(open && { id: open.id }) }
  const others = jobs.filter((other) => other !== open)
  if (!batch || turns.length >= batch.turns) return [...others, job]
  return [...others, { ...job, state: 'gathering', wait: { from: now, ms: batch.idleMs } }]
}

/** The queue without the turns that the user had erased, which must not be learned again. */
export function withoutTurns(jobs: Jobs, isErased: (turn: TurnReference, job: QueuedJob) => boolean): Jobs {
  return changing(
    jobs,
    (job) => job.turns.some((turn) => isErased(turn, job) || turn.withReplyBefore),
    (job) => {
      // Her reply before a turn may repeat what was erased.
      const turns = job.turns.flatMap(({ withReplyBefore: _, ...turn }) => (isErased(turn, job) ? [] : turn))
      return turns.length > 0 ? { ...job, turns } : undefined
    },
  )
}

/** The jobs that are next in their lanes, oldest first. */
export function nextInLine(jobs: Jobs): Jobs {
  const blocked = new Set<string>()
  return jobs.filter((job) => {
    if (job.state === 'abandoned' || blocked.has(laneOf(job))) return false
    if (job.failures < FAILURES_IN_ORDER && job.starts < EAGER_STARTS) blocked.add(laneOf(job))
    return true
  })
}

export function released(job: QueuedJob, now: number): QueuedJob {
  return { ...job, state: 'ready', wait: { from: now, ms: 0 }, starts: 0, failures: 0 }
}

export function started(job: QueuedJob, now: number): QueuedJob {
  const starts = job.starts + 1
  return { ...job, state: 'ready', starts, wait: { from: now, ms: starts < EAGER_STARTS ? 0 : 6 * HOUR } }
}

export function failed(job: QueuedJob, now: number, lastFailure: string, retryAfterMs = 0): QueuedJob {
  const delay = RETRY_DELAYS[job.failures]
  const ms = delay === undefined ? SHELF_LIFE : Math.max(delay, Math.min(retryAfterMs, 24 * HOUR))
  const state = delay === undefined ? 'abandoned' : 'ready'
  return { ...job, state, failures: job.failures + 1, lastFailure, wait: { from: now, ms } }
}

/** Changes the jobs that match. With none, the list is the same one. */
export function changing(
  jobs: Jobs,
  matches: (job: QueuedJob) => boolean,
  change: (job: QueuedJob) => QueuedJob | undefined,
): Jobs {
  return jobs.some(matches) ? jobs.flatMap((job) => (matches(job) ? (change(job) ?? []) : job)) : jobs
}

import type { Mark, Route } from '../contract/index.ts'
import { describeRoute } from '../host/llm.ts'
import { backgroundMessages } from '../languages/background-messages.ts'
import { translateFailure } from './failure.ts'
import { isExpired, type QueuedJob } from './queue.ts'

type Jobs = readonly QueuedJob[]

/** Background work in one word, for the mark by the composer. */
export function learningState(jobs: Jobs, now: number, capped: boolean): Mark['learning'] {
  const live = jobs.filter((job) => job.state !== 'abandoned' || !isExpired(job, now))
  if (live.some(({ state, failures }) => state === 'abandoned' || failures > 0)) return 'failing'
  if (live.length === 0) return 'idle'
  return capped ? 'capped' : 'pending'
}

/** What `/persona doctor` says about background work. */
export function diagnose(facts: { jobs: Jobs; now: number; capped: boolean; missing: readonly Route[] }) {
  const waiting = facts.jobs.filter(({ state }) => state !== 'abandoned')
  const abandoned = facts.jobs.filter((job) => job.state === 'abandoned' && !isExpired(job, facts.now))
  const failing = new Map(
    waiting.filter(({ failures }) => failures > 0).map((job) => [job.kind, job.lastFailure]),
  )
  const lost = abandoned.at(-1)

  const messages = backgroundMessages().doctor
  const notes = [messages.waiting(waiting.length)]
  for (const [kind, cause] of failing) notes.push(messages.willRetry(kind, translateFailure(cause)))
  for (const route of new Set(facts.missing.map(describeRoute))) notes.push(messages.noProvider(route))

  const warnings: string[] = []
  if (facts.capped) warnings.push(messages.capped)
  if (lost) warnings.push(messages.gaveUp(abandoned.length, lost.kind, translateFailure(lost.lastFailure)))
  return { notes, warnings }
}

import type { Mark, Route } from '../contract/index.ts'
import { describeRoute } from '../host/llm.ts'
import { isExpired, type QueuedJob } from './queue.ts'
import { counted } from './usage.ts'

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

  const notes = [`Background: ${counted(waiting.length, 'job')} waiting.`]
  for (const [kind, cause] of failing) notes.push(`A ${kind} job will be retried: ${cause}.`)
  for (const route of new Set(facts.missing.map(describeRoute)))
    notes.push(`Background work for ${route} waits until dsh has that provider.`)

  const warnings: string[] = []
  if (facts.capped)
    warnings.push('Learning waits until tomorrow: the daily token cap (background.dailyTokens) is reached.')
  if (lost)
    warnings.push(
      `Gave up on ${counted(abandoned.length, 'background job')} (${lost.kind}: ${lost.lastFailure}). /persona retry tries again.`,
    )
  return { notes, warnings }
}

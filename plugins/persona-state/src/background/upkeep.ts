import type { Erasure, Route } from '../contract/index.ts'
import { describeRoute } from '../host/llm.ts'
import { changing, isExpired, type QueuedJob, sameTurn } from './queue.ts'
import { counted } from './usage.ts'

type Jobs = readonly QueuedJob[]

/** The queue without the turns that the user had forgotten, which must not be learned again. */
export function withoutErased(jobs: Jobs, erasure: Erasure): Jobs {
  const isErased = (job: QueuedJob, turn: QueuedJob['turns'][number]) => {
    if (erasure.kind === 'memory') return erasure.turns.some((erased) => sameTurn(erased, turn))
    return erasure.kind === 'everything' || erasure.workspace === job.workspace
  }
  return changing(
    jobs,
    (job) => job.turns.some((turn) => isErased(job, turn)),
    (job) => {
      const turns = job.turns.filter((turn) => !isErased(job, turn))
      return turns.length > 0 ? { ...job, turns } : undefined
    },
  )
}

export function diagnose(facts: { jobs: Jobs; now: number; capped: boolean; missing: readonly Route[] }) {
  const waiting = facts.jobs.filter(({ state }) => state !== 'abandoned')
  const abandoned = facts.jobs.filter((job) => job.state === 'abandoned' && !isExpired(job, facts.now))
  const failing = waiting.findLast(({ failures }) => failures > 0)
  const lost = abandoned.at(-1)

  const notes = [`Background: ${counted(waiting.length, 'job')} waiting.`]
  if (failing) notes.push(`A ${failing.kind} job will be retried: ${failing.lastFailure}.`)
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

// What differs when the turns of a review are old ones, which a catch-up reads.
import type { Review } from 'dsh-persona-core-state'
import { DAY, isThread, lastHeard, type Memory } from '../store/memory.ts'
import type { Proposal } from './distil-question.ts'

/** An open matter without a date is taken as over after this long, since it may have been settled outside dsh. */
const STAYS_OPEN_MS = 14 * DAY

/** A plan, reminder or open problem whose time has gone by. Keeping it would only make her nag. */
export function hasLapsed(proposal: Proposal, saidAt: number, now: number): boolean {
  if (!isThread(proposal) && !proposal.remind) return false
  // A due date has no time zone, so it holds until that day is over everywhere.
  return now > (proposal.due ? Date.parse(proposal.due.slice(0, 10)) + 1.5 * DAY : saidAt + STAYS_OPEN_MS)
}

/** The model would otherwise take the turns for the latest news. `known` is numbered from 1 in the prompt. */
export function describeAge({ turns }: Review, known: readonly Memory[], now: number): string {
  const lastAt = turns.at(-1)?.at ?? now
  const newer = known.flatMap((memory, index) => (lastHeard(memory) > lastAt ? index + 1 : []))
  return [
    `These turns are from the past: today is ${new Date(now).toISOString().slice(0, 10)}. Keep what is likely to hold still, and leave out plans and problems whose time has gone by.`,
    ...(newer.length > 0
      ? [
          `These known memories are newer than the turns: ${newer.join(', ')}. Leave out whatever one of them contradicts or has overtaken.`,
        ]
      : []),
  ].join('\n')
}

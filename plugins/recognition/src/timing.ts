import type { HumanMessage, Moment } from 'dsh-persona-core-state'
import type { Timing } from './style/rhythm.ts'

/** Nobody reads a reply and answers it this fast. */
const BURST_SECONDS = 3

const clocks = new Map<string, Intl.DateTimeFormat>()

export function hourAt(now: number, timeZone: string): number {
  const clock =
    clocks.get(timeZone) ?? new Intl.DateTimeFormat('en', { hour: 'numeric', hourCycle: 'h23', timeZone })
  clocks.set(timeZone, clock)
  return Number(clock.format(now))
}

/** `repliedAt` is when her last turn in this session ended. */
export function timingOf(
  { now, timeZone }: Moment,
  message: HumanMessage,
  repliedAt: number | undefined,
): Timing {
  const pauseSeconds = repliedAt === undefined || message.steering ? undefined : (now - repliedAt) / 1000
  const burst = message.steering || (pauseSeconds !== undefined && pauseSeconds < BURST_SECONDS)
  return { hour: hourAt(now, timeZone), pauseSeconds, burst }
}

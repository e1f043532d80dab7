import { type Dsh, keepsPrefix, type Request, type Session } from '@persona-core/testkit/harness'
import { waitForJobs } from '../bundle.ts'
import { seededRandom } from '../random.ts'
import type { ScriptedUser } from '../scripted-user.ts'
import { dayOf, FIRST_DAY, type Line } from './calendar.ts'

const HOUR = 3_600_000

export interface PlayedTurn {
  readonly day: number
  readonly session: string
  readonly said: string
  readonly cues: string
  readonly reply: string
  readonly outcome: string
  readonly latencyMs: number
  /** Whether it is the first turn after a compaction. */
  readonly compacted: boolean
  /** Whether each of its requests began with the whole of the one before. */
  readonly keptPrefix: boolean
}

export interface Plan {
  readonly days: readonly number[]
  readonly restartsOn: (day: number) => boolean
  /** Called at the end of each day, with its session still open. */
  readonly eachNight?: (day: number, session: Session, request: Request) => Promise<void>
}

export const midnightOf = (user: ScriptedUser, day: number) =>
  Date.parse(`${FIRST_DAY}T00:00${user.utcOffset}`) + day * 24 * HOUR

/** Every other week is one long session, compacted on its Thursday. Else each day has a session of its own. */
export async function playDays(
  dsh: Dsh,
  user: ScriptedUser,
  { days, restartsOn, eachNight }: Plan,
): Promise<PlayedTurn[]> {
  const random = seededRandom('pauses')
  const turns: PlayedTurn[] = []
  let session = await dsh.session()
  let previous: Request | undefined
  let compacted = false

  async function talk(day: number, hour: number, lines: readonly Line[]): Promise<void> {
    await dsh.setClock(midnightOf(user, day) + hour * HOUR)
    for (const { exchange, usesTool } of lines) {
      const [said, answer] = exchange
      const tool = { tools: [{ name: 'glob', args: { pattern: `*.${turns.length}` } }] }
      await dsh.advance({ seconds: 20 + random.below(200) })
      const { requests, cues, reply, outcome, latencyMs } = await session.say(said, {
        reply: usesTool ? [tool, answer] : answer,
      })
      let keptPrefix = true
      for (const request of requests) {
        keptPrefix &&= !previous || keepsPrefix(previous, request)
        previous = request
      }
      turns.push({ day, session: session.id, said, cues, reply, outcome, latencyMs, compacted, keptPrefix })
      compacted = false
    }
    await waitForJobs(dsh)
  }

  for (const day of days) {
    const { morning, evening } = dayOf(user, day)
    const inLongSession = Math.floor(day / 7) % 2 === 1 && day % 7 > 0 && turns.at(-1)?.day === day - 1
    if (previous && !inLongSession) {
      await session.close()
      session = await dsh.session()
      previous = undefined
    }
    await talk(day, 10, morning)
    if (restartsOn(day)) {
      await dsh.restart()
      session = await dsh.resume(session.id)
    }
    if (inLongSession && day % 7 === 3) {
      await session.compact()
      compacted = true
      previous = undefined
    }
    await talk(day, 20, evening)
    if (previous) await eachNight?.(day, session, previous)
    dsh.model.requests.length = 0
  }
  return turns
}

/** The turns as the model reads them. */
export function transcriptOf(turns: readonly PlayedTurn[]): string {
  return turns
    .flatMap(({ day, session, compacted, said, cues, reply }, index) => [
      turns[index - 1]?.session !== session && '\n===== new session',
      turns[index - 1]?.day !== day && `----- day ${day}`,
      compacted && '----- compacted',
      `User: ${said}`,
      cues,
      `Assistant: ${reply}`,
    ])
    .filter(Boolean)
    .join('\n')
}

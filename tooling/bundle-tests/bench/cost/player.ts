// Plays the cost script on a host.
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Options } from '@persona-core/testkit'
import { type Dsh, type Session, type Turn, waitFor } from '@persona-core/testkit/harness'
import { command, isInboxEmpty, remember } from '../../src/bundle.ts'
import { answerTo } from './background.ts'
import { type Exchange, type ScriptedSession, startOf, TIME_ZONE } from './script.ts'

const USUAL_PAUSE_MINUTES = 2

/** Lets `runDueJobs` wait for the layers to settle the last turn. */
const SETTLE_PROBE = `
export function apply(ctx) {
  const probe = { settling: Promise.resolve() }
  ctx.provide('settleProbe', probe)
  ctx.on('persona/settle', (_turn, next) => (probe.settling = next()), { prepend: true })
}`

export const BARE: Options = { plugins: { probe: SETTLE_PROBE } }

/** The bundle with every default but for the time zone and the given config of the service. */
export function withBundle(state: object = {}, files?: Options['files']): Options {
  return {
    ...BARE,
    bundle: true,
    files,
    config: { state: { language: 'en', timeZone: TIME_ZONE, ...state } },
    model: { background: (request) => answerTo(request).text },
  }
}

export async function open(dsh: Dsh, scripted: ScriptedSession): Promise<Session> {
  const cwd = join(dsh.cwd, scripted.workspace)
  mkdirSync(cwd, { recursive: true })
  writeFileSync(join(cwd, 'index.ts'), 'export const total = (lines) => lines.reduce((a, b) => a + b, 0)\n')
  await dsh.setClock(startOf(scripted))
  return dsh.session({ cwd })
}

export const pauseBefore = (dsh: Dsh, { after = USUAL_PAUSE_MINUTES }: Exchange) =>
  dsh.advance({ minutes: after })

/** Bare dsh has no memory to search, so there she only reads files. */
export function say(
  session: Session,
  { say, reply, tools = 0, recalls }: Exchange,
  ours = true,
): Promise<Turn> {
  const calls = [
    ...(recalls && ours ? [{ name: 'memory_recall', args: { query: recalls } }] : []),
    ...Array.from({ length: tools }, (_, step) => ({
      name: 'read',
      args: { file_path: 'index.ts', limit: 100 + step },
    })),
  ]
  return session.say(say, { reply: [...calls.map((call) => ({ tools: [call] })), reply] })
}

export async function pin(session: Session, text: string): Promise<void> {
  await command(session, `pin ${await remember(session, text)}`)
}

interface QueuedJob {
  readonly state: string
  readonly wait: { readonly from: number; readonly ms: number }
}

/** Lets the work run that is due by the host's clock, as it would during a real pause. */
export async function runDueJobs(dsh: Dsh, session: Session): Promise<void> {
  const isDue = ({ state, wait }: QueuedJob) => state === 'ready' || wait.from + wait.ms <= dsh.now
  await dsh.evaluate((ctx) => ctx.get('settleProbe').settling.then(() => true))
  await waitFor(async () => {
    const hasArrived = isInboxEmpty(dsh)
    const { jobs } = JSON.parse(await dsh.read('background/jobs.json').catch(() => '{ "jobs": [] }'))
    if (!jobs.some(isDue) && hasArrived) return true
    // The scheduler's timer keeps real time, and this wakes it.
    await command(session, 'retry')
    return false
  }, 120_000)
}

import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { type Dsh, type Options, prepare, type Session, type Turn, waitFor } from '@persona-core/testkit'
import { answerTo } from './background.ts'
import { type Exchange, type Sitting, startOf, TIME_ZONE } from './script.ts'

const USUAL_PAUSE_MINUTES = 2

const SETTLE_PROBE = `
globalThis.settling = Promise.resolve()
export function apply(ctx) {
  ctx.on('persona/settle', (_turn, next) => (globalThis.settling = next()), { prepend: true })
}`

export const prepareBare = () => prepare({ plugins: { probe: SETTLE_PROBE }, env: { TZ: TIME_ZONE } })

/** The bundle from its tarball, with every default but for the given config of the service. */
export function prepareOurs(state: object = {}, files?: Options['files']): Promise<Dsh> {
  return prepare({
    bundle: true,
    plugins: { probe: SETTLE_PROBE },
    env: { TZ: TIME_ZONE },
    files,
    config: { state: { language: 'en', ...state } },
    model: { background: (request) => answerTo(request).text },
  })
}

export async function open(dsh: Dsh, sitting: Sitting): Promise<Session> {
  const cwd = join(dsh.cwd, sitting.workspace)
  mkdirSync(cwd, { recursive: true })
  writeFileSync(join(cwd, 'index.ts'), 'export const total = (lines) => lines.reduce((a, b) => a + b, 0)\n')
  await dsh.setClock(startOf(sitting))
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

export async function run(session: Session, line: string): Promise<string> {
  const { ok, text } = await session.tryCommand(`/persona ${line}`)
  if (!ok) throw new Error(`/persona ${line}: ${text}`)
  return text
}

export async function pin(session: Session, text: string): Promise<void> {
  await run(session, `pin ${/: (\w+) /.exec(await run(session, `remember ${text}`))?.[1]}`)
}

interface QueuedJob {
  readonly state: string
  readonly wait: { readonly from: number; readonly ms: number }
}

/** Lets the work run that is due by the host's clock, as it would during a real pause. */
export async function catchUp(dsh: Dsh, session: Session): Promise<void> {
  const isDue = ({ state, wait }: QueuedJob) => state === 'ready' || wait.from + wait.ms <= dsh.now
  await dsh.evaluate(() => Reflect.get(globalThis, 'settling').then(() => true))
  await waitFor(async () => {
    const { jobs } = JSON.parse(await dsh.read('background/jobs.json').catch(() => '{ "jobs": [] }'))
    if (!jobs.some(isDue)) return true
    // The scheduler's timer keeps real time, and this wakes it.
    await run(session, 'retry')
    return false
  }, 120_000)
}

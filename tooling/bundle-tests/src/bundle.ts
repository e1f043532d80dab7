import { rmSync } from 'node:fs'
import { type Dsh, type Options, prepare, type Session, waitFor } from '@persona-core/testkit'
import { learner } from './learner.ts'
import { type Language, LIVES } from './life.ts'

export const LAYERS = ['prompt', 'tone-filter', 'memory', 'emotion', 'recognition', 'humanity'] as const

/** The bundle with its default persona, and a background model that learns the facts of one life. */
export function prepareBundle({ language = 'en', ...options }: Options & { language?: Language } = {}) {
  const life = LIVES[language]
  // A busy machine must not make a layer miss its deadline.
  const state = { language, timeZone: life.timeZone, deadlineMs: 20_000, ...options.config?.state }
  return prepare({
    bundle: true,
    model: { background: learner(life) },
    ...options,
    config: { ...options.config, state },
  })
}

export async function startBundle(options?: Parameters<typeof prepareBundle>[0]): Promise<Dsh> {
  const dsh = await prepareBundle(options)
  await dsh.restart()
  return dsh
}

/** Waits until no background job is due. Jobs that are still gathering turns do not count. */
export async function jobsDone(dsh: Dsh): Promise<void> {
  await waitFor(async () => !(await dsh.read('background/jobs.json')).includes('"state": "ready"'), 120_000)
}

/** Locks, claims and staged copies, which are not data. */
export const isDisposable = (path: string) => /(^|\/)\./.test(path)

/** Makes these the only data files. Nothing of ours may be loaded meanwhile. */
export async function putFiles(dsh: Dsh, files: ReadonlyMap<string, Buffer>): Promise<void> {
  rmSync(dsh.dataDir, { recursive: true, force: true })
  for (const [path, bytes] of files) if (!isDisposable(path)) await dsh.write(path, bytes)
}

/** Runs a command that must succeed. */
export async function command(session: Session, line: string): Promise<string> {
  const { ok, text } = await session.tryCommand(`/persona ${line}`)
  if (!ok) throw new Error(`/persona ${line}: ${text}`)
  return text
}

/** Gives the new memory's id. */
export async function remember(session: Session, text: string): Promise<string> {
  return /: (\w+) /.exec(await command(session, `remember ${text}`))?.[1] ?? ''
}

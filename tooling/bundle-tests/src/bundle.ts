// How these tests set the bundle up, and the few things that all of them do with it.
import { globSync, rmSync } from 'node:fs'
import { plugins, suffixOf } from '@persona-core/dev/workspace'
import type { Options } from '@persona-core/testkit'
import { type Dsh, type Session, waitFor } from '@persona-core/testkit/harness'
import { backgroundModelFor } from './background-model.ts'
import { type Language, USERS } from './scripted-user.ts'

/** The layers, by suffix: every plugin but the service and the settings page. */
export const LAYERS = plugins()
  .map(({ manifest }) => suffixOf(manifest.name))
  .filter((suffix) => suffix !== 'state' && suffix !== 'settings')

/** All that the settings page can ask without changing anything. */
export const READ_ONLY_ACTIONS =
  `status doctor preview trends places switches usage backstory.show data.summary emotion.state
  humanity.state memory.overview memory.list memory.download persona.read persona.history proposal.list
  snapshot.list style.read tone.overview tone.rules recognition.state
  memory.dropped memory.journal.list skills.list workspaces`.split(/\s+/)

/** Long enough that no layer misses it on a busy machine. */
export const GENEROUS_DEADLINE_MS = 20_000

/** Options for either `start`: the bundle with its default persona, and a model that learns one user's facts. */
export function bundleOptions({
  language = 'en',
  ...options
}: Options & { language?: Language } = {}): Options {
  const user = USERS[language]
  const state = {
    language,
    timeZone: user.timeZone,
    deadlineMs: GENEROUS_DEADLINE_MS,
    ...options.config?.state,
  }
  return {
    bundle: true,
    model: { background: backgroundModelFor(user) },
    ...options,
    config: { ...options.config, state },
  }
}

/** A turn passes through the inbox on its way into the queue, so look here before you read the queue. */
export const isInboxEmpty = (dsh: Dsh) =>
  globSync('background/inbox/*.json', { cwd: dsh.dataDir }).length === 0

/** Waits until no background job is due. Jobs that are still gathering turns do not count. */
export async function waitForJobs(dsh: Dsh): Promise<void> {
  const hasReadyJob = async () => (await dsh.read('background/jobs.json')).includes('"state": "ready"')
  await waitFor(async () => isInboxEmpty(dsh) && !(await hasReadyJob()), 120_000)
}

/** Locks, claims and staged copies, which are not data. */
export const isDisposable = (path: string) => /(^|\/)\./.test(path)

/** Makes these the only data files. Nothing of ours may be loaded meanwhile. */
export async function replaceDataFiles(dsh: Dsh, files: ReadonlyMap<string, Buffer>): Promise<void> {
  rmSync(dsh.dataDir, { recursive: true, force: true })
  for (const [path, bytes] of files) if (!isDisposable(path)) await dsh.write(path, bytes)
}

/** Runs a command that must succeed. */
export async function command(session: Session, line: string): Promise<string> {
  const { ok, text } = await session.tryCommand(`/persona ${line}`)
  if (!ok) throw new Error(`/persona ${line}: ${text}`)
  return text
}

/** Saves a memory by one of the commands that do so, and gives its id. */
export async function remember(
  session: Session,
  text: string,
  verb: 'remember' | 'rule' | 'remind' = 'remember',
): Promise<string> {
  const answer = await command(session, `${verb} ${text}`)
  const id = /: (\w+) /.exec(answer)?.[1]
  if (!id) throw new Error(`There is no id in: ${answer}`)
  return id
}

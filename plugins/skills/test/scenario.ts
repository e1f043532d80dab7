// A project whose release fails at the first try, and the scripts with which a model finds that out.
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { type Dsh, promptOf, scratchDir, waitFor } from '@persona-core/testkit/harness'

export const RELEASE = 'CHANNEL=stable-eu sh release.sh --no-sign'
export const REVISED = 'CHANNEL=stable-us sh release.sh --no-sign'

export function setChannel(project: string, channel: string): void {
  const script = `[ "$CHANNEL $1" = "${channel} --no-sign" ] || { echo "needs ${channel}, unsigned"; exit 1; }\necho published\n`
  writeFileSync(join(project, 'release.sh'), script)
}

export function makeProject(): string {
  const project = join(scratchDir(), 'project')
  mkdirSync(join(project, '.git'), { recursive: true })
  setChannel(project, 'stable-eu')
  return project
}

export const call = (name: string, args: object) => ({ tools: [{ name, args }] })
export const bash = (command: string) => call('bash', { command, description: 'Run a command' })
export const load = (name: string) => call('skill', { name })

/** The model's steps for a turn that runs these commands. */
export const running = (...commands: string[]) => ({ reply: [...commands.map(bash), 'Done.'] })

export function draft(command = RELEASE, changes: object = {}): string {
  const skill = {
    name: 'release',
    description: 'Use when asked to release.',
    steps: [{ text: 'Publish.', command }],
    traps: ['A plain run fails.'],
    check: { text: 'It prints "published".' },
    ...changes,
  }
  return JSON.stringify({ reason: 'The release needs a channel.', skill })
}

export const skillFile = (name: string, instructions = 'Do it my way.') =>
  `---\nname: ${name}\ndescription: My own ${name}.\n---\n\n${instructions}\n`

/** The questions that this layer asked, parsed. */
export const studiesIn = (dsh: Dsh) =>
  dsh.model
    .of('background')
    .filter(({ system }) => system.includes('You keep the skills'))
    .map(({ messages }) => JSON.parse(messages[0]?.text ?? ''))

type Session = Awaited<ReturnType<Dsh['session']>>

/** Waits until `/persona skills` says this, and gives all that it says. */
export const listed = (session: Session, text: string) =>
  waitFor(async () => {
    const list = await session.command('/persona skills')
    return list.includes(text) && list
  })

/** Fails, recovers, and waits for the proposal. */
export async function learnRelease(dsh: Dsh, session: Session): Promise<void> {
  dsh.model.background = draft()
  await session.say('Release the project.', running('sh release.sh', RELEASE))
  await listed(session, 'made a proposal')
}

/** The names in the latest catalog of a new turn. */
export async function catalogOf(session: Session): Promise<string[]> {
  const prompt = promptOf((await session.say('Go on with the work.')).request)
  const catalog = prompt.split('<available_skills>').slice(1).at(-1)?.split('</available_skills>')[0] ?? ''
  return [...catalog.matchAll(/^- `(.+?)`/gm)].map(([, name = '']) => name)
}

/** What the model is given when it calls a tool. */
export async function resultOf(session: Session, said: string, step: object): Promise<string> {
  const { requests } = await session.say(said, { reply: [step, 'Done.'] })
  return JSON.stringify(requests.at(-1)?.messages.slice(requests[0]?.messages.length))
}

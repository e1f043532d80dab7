import * as v from 'valibot'
import type { Action, Caller, SwitchState } from '../contract/index.ts'
import type { Sessions } from '../sessions/sessions.ts'
import { parseDiscreet, parseOnOff, parseScope } from '../switches/arguments.ts'
import type { Switches } from '../switches/switches.ts'
import { locate, type Workspaces } from '../workspaces/workspaces.ts'

/** A longer time is a slip of the finger. Discreet mode without a duration has no end. */
const YEAR_IN_MINUTES = 366 * 24 * 60

const Workspace = v.optional(v.pipe(v.string(), v.nonEmpty(), v.maxLength(4096)))
const Scoped = v.object({
  scope: v.optional(v.picklist(['session', 'workspace', 'everywhere'])),
  workspace: Workspace,
  /** For a session that the page shows and dsh has not loaded. */
  session: v.optional(v.pipe(v.string(), v.nonEmpty(), v.maxLength(200))),
})
type Scoped = v.InferOutput<typeof Scoped>

/** The page wants the switches, and the command a sentence. */
type Outcome = SwitchState & { readonly said: string }

interface Dependencies {
  readonly switches: Switches
  readonly sessions: Sessions
  readonly workspaces: Workspaces
}

/** Off, on, discreet and confidential. */
export function switchActions({ switches, sessions, workspaces }: Dependencies): Action[] {
  const sessionOf = ({ session }: Caller) => session && sessions.find(session.id)
  const whyOff = (caller: Caller) => sessions.whyOff(sessionOf(caller))
  const state = () => switches.state(workspaces.list().map(({ path }) => path))
  const outcome = (said: string): Outcome => ({ ...state(), said })
  const format = ({ said }: Outcome) => said

  /** The workspace to mark, and all the folders whose marks reach it, such as a worktree's. */
  async function targetOf(named: string | undefined, caller: Caller) {
    if (named) {
      const isKnown = workspaces.list().some(({ path }) => path === named)
      const location = isKnown ? { cwd: named, root: named } : locate(named)
      workspaces.recogniseIfNew(location.root)
      await workspaces.catchUp()
      return { workspace: workspaces.workspaceOf(location), folders: workspaces.foldersOf(location) }
    }
    const session = sessionOf(caller)
    if (!session) throw new Error('Name a workspace.')
    return { workspace: sessions.conversation(session).workspace, folders: sessions.placeOf(session).folders }
  }

  /** Returns the workspace. */
  async function setMark(
    kind: 'off' | 'confidential',
    on: boolean,
    named: string | undefined,
    caller: Caller,
  ) {
    const { workspace, folders } = await targetOf(named, caller)
    await (on ? switches.mark(kind, workspace) : switches.unmark(kind, [workspace, ...folders]))
    return workspace
  }

  /** Returns where, in words. */
  async function setOff(
    off: boolean,
    { scope, workspace, session }: Scoped,
    caller: Caller,
  ): Promise<string> {
    if (scope === 'everywhere') return switches.setOffEverywhere(off).then(() => 'everywhere')
    if (scope === 'workspace') return `in ${await setMark('off', off, workspace, caller)} and its subfolders`
    const id = session ?? caller.session?.id
    if (!id) throw new Error('Name a session.')
    await switches.setOffSession(id, off)
    return 'in this session'
  }

  async function turnOn(input: Scoped, caller: Caller): Promise<string> {
    const places = input.scope ? [await setOff(false, input, caller)] : []
    // A bare `on` lifts whatever keeps her off here.
    for (const scope of input.scope ? [] : (['everywhere', 'workspace', 'session'] as const)) {
      if (whyOff(caller) === scope) places.push(await setOff(false, { scope }, caller))
    }
    const still = whyOff(caller)
    if (still === 'environment') return 'She stays off while DSH_PERSONA=off is set.'
    if (still) return `She is still off here. "/persona on ${still}" lifts that.`
    return places.length > 0 ? `She is on again ${places.join(', and ')}.` : 'She is on.'
  }

  const scopes = '[workspace|everywhere]'
  return [
    { name: 'switches', input: v.object({}), run: state },
    {
      name: 'off',
      input: Scoped,
      run: async (input, caller) =>
        outcome(`She is off ${await setOff(true, input, caller)}. Nothing said meanwhile is learned from.`),
      command: {
        name: 'off',
        arguments: scopes,
        summary: 'Turn her off; by default for this session',
        parse: parseScope,
        format,
      },
    } satisfies Action<Scoped, Outcome>,
    {
      name: 'on',
      input: Scoped,
      run: async (input, caller) => outcome(await turnOn(input, caller)),
      command: { name: 'on', arguments: scopes, summary: 'Turn her on again', parse: parseScope, format },
    } satisfies Action<Scoped, Outcome>,
    {
      name: 'discreet',
      input: v.object({
        on: v.boolean(),
        minutes: v.optional(
          v.pipe(v.number(), v.gtValue(0), v.maxValue(YEAR_IN_MINUTES, 'A year is the most.')),
        ),
      }),
      async run({ on, minutes }) {
        await switches.setDiscreet(on, minutes)
        const end = minutes ? `for ${minutes} minutes` : 'until "/persona discreet off"'
        return outcome(on ? `Discreet mode is on in every tab, ${end}.` : 'Discreet mode is off.')
      },
      command: {
        name: 'discreet',
        arguments: '[duration|off]',
        summary: 'Nothing personal, in every tab, for screen sharing',
        parse: parseDiscreet,
        format,
      },
    } satisfies Action<{ on: boolean; minutes?: number }, Outcome>,
    {
      name: 'confidential',
      input: v.object({ on: v.boolean(), workspace: Workspace }),
      async run({ on, workspace }, caller) {
        const folder = await setMark('confidential', on, workspace, caller)
        return outcome(
          on
            ? `${folder} is confidential: what is said there stays there, and goes to no other model.`
            : `${folder} is no longer confidential.`,
        )
      },
      command: {
        name: 'confidential',
        arguments: '[on|off]',
        summary: 'Keep all that is said in this workspace inside it',
        parse: parseOnOff,
        format,
      },
    } satisfies Action<{ on: boolean; workspace?: string }, Outcome>,
  ]
}

import * as v from 'valibot'
import type { Action, Caller, SwitchState } from '../contract/index.ts'
import { switchMessages } from '../languages/switch-messages.ts'
import type { Sessions } from '../sessions/sessions.ts'
import { parseDiscreet, parseOnOff, parseScope } from '../switches/arguments.ts'
import type { Switches } from '../switches/switches.ts'
import type { Workspaces } from '../workspaces/workspaces.ts'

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
      const location = isKnown ? { cwd: named, root: named } : workspaces.locate(named)
      workspaces.recogniseIfNew(location.root)
      await workspaces.catchUp()
      return { workspace: workspaces.workspaceOf(location), folders: workspaces.foldersOf(location) }
    }
    const session = sessionOf(caller)
    if (!session) throw new Error(switchMessages().noWorkspace)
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
    if (scope === 'everywhere')
      return switches.setOffEverywhere(off).then(() => switchMessages().places.everywhere)
    if (scope === 'workspace')
      return switchMessages().places.workspace(await setMark('off', off, workspace, caller))
    const id = session ?? caller.session?.id
    if (!id) throw new Error(switchMessages().noSession)
    await switches.setOffSession(id, off)
    return switchMessages().places.session
  }

  async function turnOn(input: Scoped, caller: Caller): Promise<string> {
    const places = input.scope ? [await setOff(false, input, caller)] : []
    // A bare `on` lifts whatever keeps her off here.
    for (const scope of input.scope ? [] : (['everywhere', 'workspace', 'session'] as const)) {
      if (whyOff(caller) === scope) places.push(await setOff(false, { scope }, caller))
    }
    const still = whyOff(caller)
    if (still === 'environment') return switchMessages().offByEnvironment
    if (still) return switchMessages().stillOff(still)
    return places.length > 0 ? switchMessages().turnedOn(places) : switchMessages().alreadyOn
  }

  const scopes = '[workspace|everywhere]'
  return [
    { name: 'switches', input: v.object({}), run: state },
    {
      name: 'off',
      input: Scoped,
      run: async (input, caller) => outcome(switchMessages().turnedOff(await setOff(true, input, caller))),
      command: {
        name: 'off',
        arguments: scopes,
        get summary() {
          return switchMessages().summaries.off
        },
        group: 'privacy',
        parse: parseScope,
        format,
      },
    } satisfies Action<Scoped, Outcome>,
    {
      name: 'on',
      input: Scoped,
      run: async (input, caller) => outcome(await turnOn(input, caller)),
      command: {
        name: 'on',
        arguments: scopes,
        get summary() {
          return switchMessages().summaries.on
        },
        group: 'privacy',
        parse: parseScope,
        format,
      },
    } satisfies Action<Scoped, Outcome>,
    {
      name: 'discreet',
      input: v.object({
        on: v.boolean(),
        minutes: v.optional(
          v.pipe(
            v.number(),
            v.gtValue(0),
            v.maxValue(YEAR_IN_MINUTES, () => switchMessages().tooLong),
          ),
        ),
      }),
      async run({ on, minutes }) {
        await switches.setDiscreet(on, minutes)
        const messages = switchMessages()
        if (!on) return outcome(messages.discreetOff)
        return outcome(minutes ? messages.discreetFor(minutes) : messages.discreetOn)
      },
      command: {
        name: 'discreet',
        arguments: '[duration|off]',
        get summary() {
          return switchMessages().summaries.discreet
        },
        group: 'privacy',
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
          on ? switchMessages().confidentialOn(folder) : switchMessages().confidentialOff(folder),
        )
      },
      command: {
        name: 'confidential',
        arguments: '[on|off]',
        get summary() {
          return switchMessages().summaries.confidential
        },
        group: 'privacy',
        parse: parseOnOff,
        format,
      },
    } satisfies Action<{ on: boolean; workspace?: string }, Outcome>,
  ]
}

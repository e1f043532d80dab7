// The public surface, as one line for each thing that other people's code, config or habits can depend on.
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { Context } from '@deepseek-ai/cordis'
import { bundle, plugins, ROOT, suffixOf } from '@persona-core/dev/workspace'
import { type Dsh, filesUnder, start, waitFor } from '@persona-core/testkit/harness'
import type { Action, Layer } from 'dsh-persona-core-state'
import { bundleOptions, command, READ_ONLY_ACTIONS, replaceDataFiles } from '../bundle.ts'
import { FIXTURES } from '../fixtures.ts'
import { whileUnloaded } from '../rows.ts'
import { jsonSchemaPaths, valibotPaths, valuePaths } from './key-paths.ts'
import { typeSurface } from './types.ts'

/** A file for each release, listing its surface. */
export const SURFACES = join(import.meta.dirname, '../../surface')

export async function publicSurface(): Promise<string[]> {
  const lines = [...(await packageSurface()), ...typeSurface(), ...(await runningSurface())]
  return [...new Set(lines)].sort()
}

const prefixed = (prefix: string, items: readonly string[]) => items.map((item) => `${prefix} ${item}`)

async function packageSurface(): Promise<string[]> {
  const lines = [bundle(), ...plugins()].flatMap(({ manifest }) =>
    prefixed(`export ${manifest.name}`, Object.keys(manifest.exports ?? {})),
  )
  for (const { path, manifest } of plugins()) {
    const plugin = await import(pathToFileURL(join(ROOT, path, 'src/index.ts')).href)
    lines.push(
      `row ${plugin.name}`,
      ...prefixed(`export ${manifest.name}`, Object.keys(plugin)),
      ...prefixed(`config ${suffixOf(manifest.name)}`, valibotPaths(plugin.Config)),
    )
  }
  return lines
}

/** What the bundle offers while it runs on the data of the first release. */
async function runningSurface(): Promise<string[]> {
  const actions: Action[] = []
  await using dsh = await start({
    ...bundleOptions({ profile: 'web' }),
    plugins: { spy: actionSpy(actions) },
  })
  const data = filesUnder(join(FIXTURES, '0.1.0/data'))
  await whileUnloaded(dsh, async () => {
    await replaceDataFiles(dsh, data)
    await dsh.setClock(JSON.parse(`${data.get('presence.json')}`).lastTalkAt)
  })

  const session = await dsh.session()
  const { request } = await session.say('hello')
  // The turn starts a job that gives the old memories keywords, which adds keys to their listing.
  await waitFor(async () => (await dsh.read('memory/memories.jsonl')).includes('keywordsAt'))
  const tools = request.tools.filter(({ name }) => /^(memory|persona)_/.test(name))
  const help = await command(session, 'help')
  return [
    ...(help.match(/^\/persona(?: [a-z][\w-]*)+/gm) ?? []).map((words) => `command ${words}`),
    ...tools.flatMap(({ name, parameters }) => [
      `tool ${name}`,
      ...prefixed(`tool ${name}`, jsonSchemaPaths(parameters)),
    ]),
    ...actions.flatMap(({ name, input }) => [
      `action ${name}`,
      ...prefixed(`action ${name} input`, valibotPaths(input)),
    ]),
    ...(await actionOutputs(dsh, session.id)),
    ...prefixed('status --json', valuePaths(await session.status())),
  ]
}

/** A plugin that notes the actions of every layer that joins after it. */
function actionSpy(actions: Action[]) {
  return {
    inject: ['personaState'],
    apply({ personaState }: Context) {
      const { join } = personaState
      personaState.join = function (layer: Layer) {
        actions.push(...(layer.actions ?? []))
        join.call(this, layer)
      }
    },
  }
}

async function actionOutputs(dsh: Dsh, sessionId: string): Promise<string[]> {
  const lines: string[] = []
  for (const name of READ_ONLY_ACTIONS) {
    const { result, error } = await dsh.action(name, {}, { sessionId })
    if (!error) lines.push(`action ${name}`, ...prefixed(`action ${name} output`, valuePaths(result)))
  }
  return lines
}

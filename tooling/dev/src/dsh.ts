// Which dsh the commands and tests run, and how it is kept apart from the user's own.
import { realpathSync } from 'node:fs'
import { join, resolve } from 'node:path'

const chosen = process.env.DSH_BIN

/** The dsh that `DSH_BIN` names, by path or as a command, or else the workspace's own. */
export const DSH = chosen
  ? /[\\/]/.test(chosen)
    ? resolve(chosen)
    : chosen
  : join(import.meta.dirname, '../node_modules/.bin/dsh')

/** Keeps a dsh away from the user's own homes and from telemetry. */
export function isolatedEnv(home: string) {
  return { DSH_HOME: home, DSH_AGENTS_HOME: join(home, 'agents'), DSH_TELEMETRY_DISABLED: '1' }
}

/** The manifest of the workspace's own dsh, from which all of its packages resolve. */
export const workspaceDshManifest = () =>
  realpathSync(join(import.meta.dirname, '../node_modules/@deepseek-ai/dsh/package.json'))

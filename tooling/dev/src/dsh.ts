import { readdirSync, readFileSync } from 'node:fs'
import { copyFile, mkdir } from 'node:fs/promises'
import { dirname, join, resolve } from 'node:path'
import { cached, digest } from './cache.ts'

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

/**
 * Builds a development plugin into one file inside a profile, where its `@deepseek-ai/*` imports resolve to the
 * host's copies. Its sources are the files beside `entry`.
 */
export async function placePlugin(entry: string, target: string): Promise<void> {
  const sources = readdirSync(dirname(entry)).map((name) => readFileSync(join(dirname(entry), name)))
  const dir = await cached('plugins', digest(sources), async (outDir) => {
    const { build } = await import('tsup')
    await build({
      entry: { index: entry },
      outDir,
      config: false,
      silent: true,
      format: 'esm',
      target: 'node22',
      splitting: false,
      outExtension: () => ({ js: '.mjs' }),
      external: [/^@deepseek-ai\//],
      noExternal: [/^(?!@deepseek-ai\/)/],
    })
  })
  await mkdir(dirname(target), { recursive: true })
  await copyFile(join(dir, 'index.mjs'), target)
}

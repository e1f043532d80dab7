// Sets up the home that `npm start` runs in.
import { existsSync } from 'node:fs'
import { copyFile, mkdir, rm, writeFile } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { execa } from 'execa'
import { stringify } from 'yaml'
import { DSH, isolatedEnv } from './dsh.ts'
import { quickTarball } from './pack.ts'
import { placePlugin } from './place-plugin.ts'
import { BUNDLE, bundle } from './workspace.ts'

/** Installs the bundle as its sources stand in a home's web profile, unless that very build is there. */
export async function installBundle(home: string): Promise<void> {
  const built = await quickTarball(bundle())
  // The profile keeps referring to its tarball, so that lives in the home and not in the build cache.
  const kept = join(home, 'tarball', basename(dirname(built)), basename(built))
  const done = `${kept}.installed`
  if (existsSync(done)) return

  const plugin = (...args: string[]) =>
    execa(DSH, ['plugin', '--profile', 'web', ...args], { env: isolatedEnv(home), cwd: home })
  await mkdir(home, { recursive: true })
  if (existsSync(join(home, 'profiles/web/node_modules', BUNDLE))) await plugin('remove', BUNDLE)
  await rm(join(home, 'tarball'), { recursive: true, force: true })
  await mkdir(dirname(kept), { recursive: true })
  await copyFile(built, kept)
  await plugin('add', kept)
  await writeFile(done, '')
}

/** Adds the demo model to a home's web profile, and gives the overlay for `--patch` that loads it. */
export async function demoOverlay(home: string, { asDefault }: { asDefault: boolean }): Promise<string> {
  const plugin = join(home, 'profiles/web/demo/model.mjs')
  await placePlugin(join(import.meta.dirname, 'demo/index.ts'), plugin)
  const rows = [
    { insert: [{ id: 'demo-model', name: pathToFileURL(plugin).href }] },
    ...(asDefault ? [{ id: 'agent-default-model', config: { provider: 'demo', model: 'scripted' } }] : []),
  ]
  const overlay = join(dirname(plugin), 'overlay.yml')
  await writeFile(overlay, stringify(rows))
  return overlay
}

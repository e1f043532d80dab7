// A profile with our tarballs and the driver installed in it.
import { existsSync, readFileSync } from 'node:fs'
import { cp, writeFile } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { BUNDLE, bundle, cached, DSH, digest, placePlugin, plugins, quickTarball } from '@persona-core/dev'
import { stringify } from 'yaml'
import { type Home, suffixesOf } from '../home.ts'
import type { Options } from '../options.ts'
import { runDsh } from './cli.ts'

export const driverFile = (home: Home) => join(home.profileDir, 'testkit', 'driver.mjs')

/** Installs what the options ask for, unless the home has the profile already. */
export async function installProfile(home: Home, options: Options): Promise<void> {
  const names = options.bundle ? [BUNDLE] : suffixesOf(options).map((suffix) => `${BUNDLE}-${suffix}`)
  if (!existsSync(home.profileDir)) await installPackages(home, names)
  if (!existsSync(driverFile(home))) {
    await placePlugin(join(import.meta.dirname, '../driver/index.ts'), driverFile(home))
  }
}

export function writePatch(home: Home): Promise<void> {
  return writeFile(join(home.profileDir, 'cordis.patch.yml'), stringify(home.patch))
}

export function hasOurPlugins(home: Home): boolean {
  return readProfileManifest(home).dsh.profile.bundles.some((name) => name.startsWith(BUNDLE))
}

function readProfileManifest(home: Home): { dsh: { profile: { bundles: string[] } } } {
  return JSON.parse(readFileSync(join(home.profileDir, 'package.json'), 'utf8'))
}

/** Each set of packages is installed once, and then copied and put in the order that was asked for. */
async function installPackages(home: Home, names: readonly string[]): Promise<void> {
  const profile = basename(home.profileDir)
  const tarballs: string[] = []
  for (const target of [bundle(), ...plugins()]) {
    if (names.includes(target.manifest.name)) tarballs.push(await quickTarball(target))
  }
  const command = tarballs.length ? ['add', '--prefer-offline', ...tarballs] : ['install']
  const installed = await cached('profiles', digest([DSH, profile, ...tarballs]), (dir) =>
    runDsh(dir, ['plugin', '--profile', profile, ...command]),
  )
  await cp(join(installed, 'profiles', profile), home.profileDir, { recursive: true, verbatimSymlinks: true })

  const manifest = readProfileManifest(home)
  const others = manifest.dsh.profile.bundles.filter((name) => !names.includes(name))
  manifest.dsh.profile.bundles = [...others, ...names]
  await writeFile(join(home.profileDir, 'package.json'), JSON.stringify(manifest, null, 2))
}

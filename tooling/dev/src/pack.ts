import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { execa } from 'execa'
import { cached, digest } from './cache.ts'
import { BUNDLE, type Package, packages, plugins, ROOT, sharedPackages } from './workspace.ts'

export const tarballName = ({ manifest }: Package) => `${manifest.name}-${manifest.version}.tgz`

/** Packs what is built, without running `prepack` again. */
export async function packInto(dir: string, { path }: Package): Promise<void> {
  await execa('pnpm', ['pack', '--config.ignore-scripts=true', '--pack-destination', dir], {
    cwd: join(ROOT, path),
  })
}

/** A tarball of the package as its sources stand, without declarations, which are slow to build. */
export async function quickTarball(target: Package): Promise<string> {
  const parts = target.manifest.name === BUNDLE ? plugins() : [target]
  const manifests = ['package.json', 'cordis.patch.yml'].map((file) =>
    readFileSync(join(ROOT, target.path, file)),
  )
  const dir = await cached('tarballs', digest([...manifests, ...parts.map(fingerprint)]), async (dir) => {
    await Promise.all(parts.map(buildWithoutTypes))
    await packInto(dir, target)
  })
  return join(dir, tarballName(target))
}

const buildWithoutTypes = ({ path }: Package) =>
  execa('tsup', ['--env.SKIP_TYPES', '1'], { cwd: join(ROOT, path), preferLocal: true })

const NOT_BUILT_FROM = /^(node_modules|lib|test|eval|bench|fit)$|\.test\.tsx?$/

/** Changes whenever the plugin, or a private package that it inlines, does. */
function fingerprint(plugin: Package): string {
  const shared = [...sharedPackages(), ...packages('tooling/dev')]
  const inlined = new Set([plugin])
  for (const { manifest } of inlined) {
    const used = { ...manifest.dependencies, ...manifest.devDependencies }
    for (const other of shared) if (other.manifest.name in used) inlined.add(other)
  }
  return digest(
    [...inlined].flatMap(({ path }) =>
      globSync('**', {
        cwd: join(ROOT, path),
        withFileTypes: true,
        exclude: ({ name }) => NOT_BUILT_FROM.test(name),
      })
        .filter((entry) => entry.isFile() && !NOT_BUILT_FROM.test(entry.name))
        .map((entry) => join(entry.parentPath, entry.name))
        .sort()
        .flatMap((file) => [file, readFileSync(file)]),
    ),
  )
}

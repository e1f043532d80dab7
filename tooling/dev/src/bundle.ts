// Derives the bundle's manifest and patch from the plugins, for `pnpm run sync`.
import { stringify } from 'yaml'
import { BUNDLE, type Package, rowId, suffixOf } from './workspace.ts'

/** The fields of the root manifest that follow from the plugins. */
export function bundleFields(plugins: readonly Package[]) {
  return {
    // Changesets keeps the plugins at one version, but cannot see the workspace's root.
    version: plugins[0]?.manifest.version,
    exports: { ...Object.fromEntries(plugins.flatMap(exportsOf)), './package.json': './package.json' },
    files: ['cordis.patch.yml', ...plugins.flatMap(filesOf)],
    dependencies: merged(plugins, 'dependencies'),
    peerDependencies: merged(plugins, 'peerDependencies'),
  }
}

export function bundlePatch(plugins: readonly Package[]): string {
  const insert = plugins
    .map(({ manifest }) => suffixOf(manifest.name))
    .sort((a, b) => Number(b === 'state') - Number(a === 'state'))
    .map((suffix) => ({ id: rowId(suffix), name: `${BUNDLE}/${suffix}` }))
  return `# Written by \`pnpm run sync\`.\n${stringify([{ insert }])}`
}

function exportsOf({ path, manifest }: Package): [string, string | object][] {
  const subpath = `./${suffixOf(manifest.name)}`
  const inBundle = (file: string) => `./${path}/${file.slice(2)}`
  const { '.': main, './client': client, ...rest } = manifest.exports ?? {}
  const code = inBundle(client ? './lib/bundled.js' : './lib/index.js')
  const types = typeof main === 'object' && main.types
  return [
    [subpath, types ? { types: inBundle(types), default: code } : code],
    ...Object.entries(rest).flatMap(([key, file]): [string, string][] =>
      typeof file === 'string' ? [[subpath + key.slice(1), inBundle(file)]] : [],
    ),
  ]
}

function filesOf({ path, manifest }: Package): string[] {
  const shipped = (manifest.files ?? []).filter((file) => file !== 'cordis.patch.yml')
  return ['package.json', ...shipped].map((file) => `${path}/${file}`)
}

function merged(plugins: readonly Package[], field: 'dependencies' | 'peerDependencies') {
  const versions = new Map<string, string>()
  for (const { path, manifest } of plugins) {
    for (const [name, version] of Object.entries(manifest[field] ?? {})) {
      const other = versions.get(name) ?? version
      if (other !== version) throw new Error(`${path} wants ${name} ${version}, another plugin ${other}`)
      versions.set(name, version)
    }
  }
  return Object.fromEntries([...versions].sort(([a], [b]) => (a < b ? -1 : 1)))
}

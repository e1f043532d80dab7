import { cpSync, existsSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { Options } from 'tsup'
import { BUNDLE, type Manifest, ROOT, readManifest, sharedPackages, suffixOf } from '../workspace.ts'
import { declaredImportsOnly } from './imports.ts'

/** The tsup configuration of every plugin, derived from the folder that tsup runs in. */
export default function preset(flags: Options): Options[] {
  const manifest = readManifest('.')
  const client = ['src/client/index.tsx', 'src/client/index.ts'].find(existsSync)
  // The halves build side by side, so neither may clean up after the other has begun.
  rmSync('lib', { recursive: true, force: true })
  // dsh takes a plugin's icon only from inside its package.
  if (manifest.exports?.['./icon']) cpSync(join(ROOT, 'shared/ui/src/default-picture.svg'), 'lib/icon.svg')
  return client
    ? [hostHalf(manifest, flags), browserHalf(manifest, client), bundleEntry()]
    : [hostHalf(manifest, flags)]
}

function hostHalf(manifest: Manifest, flags: Options): Options {
  const main = manifest.exports?.['.']
  const typed = typeof main === 'object' && 'types' in main
  return {
    entry: ['src/index.ts'],
    outDir: 'lib',
    format: 'esm',
    target: 'node22',
    removeNodeProtocol: false,
    esbuildPlugins: [declaredImportsOnly(manifest)],
    esbuildOptions: (options) => {
      options.charset = 'utf8'
    },
    dts: typed &&
      !flags.env?.SKIP_TYPES && { compilerOptions: { ignoreDeprecations: '6.0', paths: sharedSources() } },
  }
}

/** Declarations inline what is reached by path, and leave what is reached by package name an import. */
function sharedSources(): Record<string, string[]> {
  return Object.fromEntries(
    sharedPackages().flatMap(({ path, manifest: { name, exports = {} } }) =>
      Object.entries(typeof exports === 'string' ? { '.': exports } : exports).map(([subpath, file]) => [
        name + subpath.slice(1),
        [join(ROOT, path, String(file))],
      ]),
    ),
  )
}

function browserHalf({ name }: Manifest, entry: string): Options {
  // dsh 0.1 knows a browser half by its row's name, and serves it under that name; 0.2, by its package's name.
  const row = `${BUNDLE}/${suffixOf(name)}`
  const id = `document.currentScript?.src.includes('/plugins/${row}/client.js') ? '${row}' : '${name}'`
  return {
    entry: { client: entry },
    outDir: 'lib',
    outExtension: () => ({ js: '.js' }),
    format: 'cjs',
    platform: 'browser',
    target: 'es2022',
    external: [/^react(-dom)?($|\/)/, /^@deepseek-ai\//],
    noExternal: [/^(?!react(-dom)?($|\/)|@deepseek-ai\/)/],
    loader: { '.css': 'text', '.svg': 'dataurl' },
    esbuildOptions: (options) => {
      options.charset = 'utf8'
      options.jsx = 'automatic'
    },
    banner: {
      js: `window.__ModuleLoader__.load({ id: ${id}, factory: (require) => { var module = { exports: {} }, exports = module.exports;`,
    },
    footer: { js: 'return module.exports } });' },
  }
}

function bundleEntry(): Options {
  const template = (name: string) => fileURLToPath(new URL(`template/${name}.ts`, import.meta.url))
  return {
    entry: { bundled: template('bundled'), 'browser-row': template('browser-row') },
    outDir: 'lib',
    format: 'esm',
    target: 'node22',
    bundle: false,
  }
}

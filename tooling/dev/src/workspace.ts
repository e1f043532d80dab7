// The packages of this repository, and the names that follow from theirs.
import { globSync, readFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'

export const ROOT = resolve(import.meta.dirname, '../../..')
export const BUNDLE = 'dsh-persona-core'

type Versions = Readonly<Record<string, string>>

export interface Manifest {
  readonly name: string
  readonly version: string
  readonly files?: readonly string[]
  readonly exports?: Readonly<Record<string, string | Readonly<Record<string, string>>>>
  readonly dependencies?: Versions
  readonly peerDependencies?: Versions
  readonly devDependencies?: Versions
  readonly dsh?: { readonly client?: object }
}

export interface Package {
  /** From the root, with forward slashes; `.` for the bundle. */
  readonly path: string
  readonly manifest: Manifest
}

export function readManifest(dir: string): Manifest {
  return JSON.parse(readFileSync(join(dir, 'package.json'), 'utf8'))
}

/** Paths from the root that match, sorted and with forward slashes on every system. */
export function find(pattern: string): string[] {
  return globSync(pattern, { cwd: ROOT })
    .map((path) => path.replaceAll('\\', '/'))
    .sort()
}

export function packages(pattern: string): Package[] {
  return find(`${pattern}/package.json`)
    .map(dirname)
    .map((path) => ({ path, manifest: readManifest(join(ROOT, path)) }))
}

export const bundle = (): Package => ({ path: '.', manifest: readManifest(ROOT) })
export const plugins = () => packages('plugins/*')
export const sharedPackages = () => packages('shared/*')

/** `dsh-persona-core-memory` gives `memory`, which also ends its row id and its export in the bundle. */
export const suffixOf = (name: string) => name.slice(BUNDLE.length + 1)
export const rowId = (suffix: string) => `persona-core-${suffix}`

/** `yaml/util` gives `yaml`. */
export const packageOf = (specifier: string) =>
  specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/')

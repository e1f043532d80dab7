import { mkdir, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { isolatedEnv } from '@persona-core/dev/dsh'
import { plugins, rowId, suffixOf } from '@persona-core/dev/workspace'
import type { Env, Options } from './options.ts'
import { scratchDir } from './scratch.ts'

export interface Row {
  readonly disabled?: boolean
  readonly config?: object
}

const SUFFIXES = plugins().map(({ manifest }) => suffixOf(manifest.name))

/** A DSH_HOME with one profile: the user's files and patch, whether or not a host is running. */
export class Home {
  readonly path: string
  readonly profileDir: string
  readonly dataDir: string
  readonly #entries: object[] = []
  readonly #rows = new Map<string, Row>()

  constructor(path: string | undefined, profile: string) {
    this.path = path ?? scratchDir('home')
    this.profileDir = join(this.path, 'profiles', profile)
    this.dataDir = join(this.path, 'persona-core')
  }

  /** Writes the files and plugins that the options ask for, and notes their rows in the patch. */
  async arrange(options: Options): Promise<void> {
    const files = {
      ...options.files,
      ...(options.persona !== undefined && { 'persona.yaml': options.persona }),
    }
    for (const [name, content] of Object.entries(files)) await this.write(name, content)
    for (const [id, source] of Object.entries(options.plugins ?? {})) {
      const file = join(this.profileDir, 'testkit', `${id}.mjs`)
      await mkdir(dirname(file), { recursive: true })
      await writeFile(file, source)
      this.#entries.push({ insert: [{ id, name: pathToFileURL(file).href }] })
    }
    this.#entries.push(...(options.patch ?? []))
    for (const [name, config] of Object.entries(options.config ?? {})) this.setRow(name, { config })
  }

  async write(name: string, content: string | Uint8Array): Promise<void> {
    const file = join(this.dataDir, name)
    await mkdir(dirname(file), { recursive: true, mode: 0o700 })
    await writeFile(file, content, { mode: 0o600 })
  }

  /** Takes a plugin's suffix or any row's id, and returns the id. */
  setRow(name: string, row: Row): string {
    const id = SUFFIXES.includes(name) ? rowId(name) : name
    this.#rows.set(id, { ...this.#rows.get(id), ...row })
    return id
  }

  /** The entries of the profile's `cordis.patch.yml`. */
  get patch(): object[] {
    return [...this.#entries, ...[...this.#rows].map(([id, row]) => ({ id, ...row }))]
  }
}

/** The suffixes of the plugins that the options ask for, in the order of their rows. */
export function suffixesOf({ bundle, layers }: Pick<Options, 'bundle' | 'layers'>): string[] {
  if (bundle) return [...new Set(['state', ...SUFFIXES.toSorted()])]
  if (!layers) return []
  const unknown = layers.find((suffix) => !SUFFIXES.includes(suffix))
  if (unknown) throw new Error(`There is no layer ${unknown}. The layers are ${SUFFIXES.join(', ')}.`)
  return layers.includes('state') ? [...layers] : ['state', ...layers]
}

/** The environment of a host. It inherits none of the developer's own dsh settings or model keys. */
export function hostEnv(home: string, env?: Env): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(DSH|DEEPSEEK)_|^NODE_(ENV|PATH)$/.test(name),
  )
  return { ...Object.fromEntries(inherited), ...isolatedEnv(home), ...env }
}

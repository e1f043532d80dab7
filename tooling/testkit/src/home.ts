import { existsSync, readFileSync } from 'node:fs'
import { cp, mkdir, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import {
  BUNDLE,
  bundle,
  cached,
  DSH,
  digest,
  placePlugin,
  plugins,
  quickTarball,
  rowId,
  suffixOf,
} from '@persona-core/dev'
import { stringify } from 'yaml'
import { runDsh } from './cli.ts'
import type { Options } from './options.ts'
import { scratchDir } from './scratch.ts'

export interface Row {
  readonly disabled?: boolean
  readonly config?: object
}

/** A DSH_HOME with one profile: what is on disk, whether or not a host is running. */
export class Home {
  readonly path: string
  readonly profile: 'headless' | 'web'
  readonly profileDir: string
  readonly dataDir: string
  readonly driver: string
  readonly #patch: object[] = []
  readonly #rows = new Map<string, Row>()

  constructor(options: Options) {
    this.path = options.home ?? scratchDir('home')
    this.profile = options.profile ?? 'headless'
    this.profileDir = join(this.path, 'profiles', this.profile)
    this.dataDir = join(this.path, 'persona-core')
    this.driver = join(this.profileDir, 'testkit', 'driver.mjs')
  }

  async prepare(options: Options): Promise<void> {
    if (!existsSync(this.profileDir)) await this.#install(packageNames(options))
    if (!existsSync(this.driver)) await placePlugin(join(import.meta.dirname, 'driver/index.ts'), this.driver)

    const files = {
      ...options.files,
      ...(options.persona !== undefined && { 'persona.yaml': options.persona }),
    }
    for (const [name, content] of Object.entries(files)) await this.write(name, content)
    for (const [id, source] of Object.entries(options.plugins ?? {})) {
      const file = join(dirname(this.driver), `${id}.mjs`)
      await writeFile(file, source)
      this.#patch.push({ insert: [{ id, name: pathToFileURL(file).href }] })
    }
    this.#patch.push(...(options.patch ?? []))
    for (const [name, config] of Object.entries(options.config ?? {})) this.setRow(name, { config })
    if (this.#patch.length || this.#rows.size) await this.writePatch()
  }

  async write(name: string, content: string | Uint8Array): Promise<void> {
    const file = join(this.dataDir, name)
    await mkdir(dirname(file), { recursive: true, mode: 0o700 })
    await writeFile(file, content, { mode: 0o600 })
  }

  /** Takes a plugin's suffix or any row's id, and returns the id. */
  setRow(name: string, row: Row): string {
    const id = plugins().some(({ manifest }) => suffixOf(manifest.name) === name) ? rowId(name) : name
    this.#rows.set(id, { ...this.#rows.get(id), ...row })
    return id
  }

  writePatch(): Promise<void> {
    const rows = [...this.#rows].map(([id, row]) => ({ id, ...row }))
    return writeFile(join(this.profileDir, 'cordis.patch.yml'), stringify([...this.#patch, ...rows]))
  }

  get hasState(): boolean {
    return this.#manifest().dsh.profile.bundles.some((name) => name.startsWith(BUNDLE))
  }

  #manifest(): { dsh: { profile: { bundles: string[] } } } {
    return JSON.parse(readFileSync(join(this.profileDir, 'package.json'), 'utf8'))
  }

  async #install(names: readonly string[]): Promise<void> {
    const tarballs: string[] = []
    for (const name of names.toSorted()) {
      const target = [bundle(), ...plugins()].find(({ manifest }) => manifest.name === name)
      if (!target) throw new Error(`There is no package ${name}`)
      tarballs.push(await quickTarball(target))
    }
    const command = tarballs.length ? ['add', '--prefer-offline', ...tarballs] : ['install']
    const installed = await cached('profiles', digest([DSH, this.profile, ...tarballs]), (home) =>
      runDsh(home, ['plugin', '--profile', this.profile, ...command]),
    )
    await cp(join(installed, 'profiles', this.profile), this.profileDir, {
      recursive: true,
      verbatimSymlinks: true,
    })

    const manifest = this.#manifest()
    const { profile } = manifest.dsh
    profile.bundles = [...profile.bundles.filter((name) => !names.includes(name)), ...names]
    await writeFile(join(this.profileDir, 'package.json'), JSON.stringify(manifest, null, 2))
  }
}

function packageNames({ bundle, layers }: Options): string[] {
  if (bundle) return [BUNDLE]
  if (!layers) return []
  return (layers.includes('state') ? layers : ['state', ...layers]).map((suffix) => `${BUNDLE}-${suffix}`)
}

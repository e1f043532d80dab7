import type { Scripts } from './model.ts'

export type Env = Readonly<Record<string, string>>

/** So large that no test meets a compaction which it did not ask for. */
export const DEFAULT_CONTEXT_WINDOW = 1_000_000

export interface Options {
  /** Install the bundle's tarball. */
  readonly bundle?: boolean
  /** Install persona-state and these singles, by suffix, in this order. With neither option dsh is bare. */
  readonly layers?: readonly string[]
  readonly profile?: 'headless' | 'web'
  /** A home used before. Its profile, if it has one, is left as installed. */
  readonly home?: string
  /** The default workspace. */
  readonly cwd?: string
  readonly env?: Env

  /** The text of `persona.yaml`. */
  readonly persona?: string
  /** Files to put in the data folder, by relative path. */
  readonly files?: Readonly<Record<string, string | Uint8Array>>
  /** Row config, by suffix. */
  readonly config?: Readonly<Record<string, object>>
  /** Further plugins: the source of an ES module, by row id. */
  readonly plugins?: Readonly<Record<string, string>>
  /** Further entries for the profile's `cordis.patch.yml`. */
  readonly patch?: readonly object[]

  /** What the host's clock says at boot. */
  readonly now?: string | number | Date
  readonly model?: Partial<Scripts>
  /** A real provider in place of the scripted model; configure it through `patch` and `env`. */
  readonly route?: { readonly provider: string; readonly model: string }
  readonly contextWindow?: number
}

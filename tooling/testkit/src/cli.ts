import { DSH, isolatedEnv } from '@persona-core/dev'
import { execa } from 'execa'

export type Env = Readonly<Record<string, string>>

/** Runs dsh on a home. It inherits none of the developer's own dsh settings or model keys. */
export function runDsh(home: string, args: readonly string[], options: { env?: Env; cwd?: string } = {}) {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(DSH|DEEPSEEK)_|^NODE_(ENV|PATH)$/.test(name),
  )
  return execa(DSH, args, {
    cwd: options.cwd ?? home,
    env: { ...Object.fromEntries(inherited), ...isolatedEnv(home), ...options.env },
    extendEnv: false,
    stdin: 'ignore',
    all: true,
    forceKillAfterDelay: 30_000,
  })
}

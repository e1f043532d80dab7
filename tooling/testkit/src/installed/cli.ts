import { DSH } from '@persona-core/dev'
import { execa } from 'execa'
import { hostEnv } from '../home.ts'
import type { Env } from '../options.ts'

/** Runs dsh on a home. */
export function runDsh(home: string, args: readonly string[], options: { env?: Env; cwd?: string } = {}) {
  return execa(DSH, args, {
    cwd: options.cwd ?? home,
    env: hostEnv(home, options.env),
    extendEnv: false,
    stdin: 'ignore',
    all: true,
    forceKillAfterDelay: 30_000,
  })
}

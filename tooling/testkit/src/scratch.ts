import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

/** Makes the parent of all scratch folders, and returns its removal. Also vitest's global setup. */
export function setup(): () => void {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'persona-core-')))
  process.env.PERSONA_CORE_SCRATCH = root
  return () => rmSync(root, { recursive: true, force: true, maxRetries: 5 })
}

/** An empty folder outside the checkout, removed when the run ends. */
export function scratchDir(name = 'dir'): string {
  if (!process.env.PERSONA_CORE_SCRATCH) process.once('exit', setup())
  return mkdtempSync(join(process.env.PERSONA_CORE_SCRATCH ?? '', `${name}-`))
}

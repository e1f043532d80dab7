import { createRequire } from 'node:module'
import type { Context } from '@deepseek-ai/cordis'

// Facts about the dsh that is running.

/** All of dsh's packages share its version, and this one resolves to the host's own copy. */
export function hostVersion(): string {
  try {
    return createRequire(import.meta.url)('@deepseek-ai/dsh-llm/package.json').version
  } catch {
    return 'unknown'
  }
}

export function dataDirOf(ctx: Context): string {
  const inHome = ctx.get('dshHomePath') as (...segments: string[]) => string
  return inHome('persona-core')
}

interface Loader {
  entries(): Iterable<{ readonly options: { readonly id: string }; readonly disabled?: boolean }>
}

export function enabledRows(ctx: Context): string[] {
  const loader: Loader | undefined = ctx.get('loader')
  return [...(loader?.entries() ?? [])].filter(({ disabled }) => !disabled).map(({ options }) => options.id)
}

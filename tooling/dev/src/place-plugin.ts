import { readdirSync, readFileSync } from 'node:fs'
import { copyFile, mkdir } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { cached, digest } from './cache.ts'

/**
 * Builds a development plugin into one file inside a profile, where its `@deepseek-ai/*` imports resolve to the
 * host's copies. Its sources are the files beside `entry`.
 */
export async function placePlugin(entry: string, target: string): Promise<void> {
  const sources = readdirSync(dirname(entry)).map((name) => readFileSync(join(dirname(entry), name)))
  const dir = await cached('plugins', digest(sources), async (outDir) => {
    const { build } = await import('tsup')
    await build({
      entry: { index: entry },
      outDir,
      config: false,
      silent: true,
      format: 'esm',
      target: 'node22',
      splitting: false,
      outExtension: () => ({ js: '.mjs' }),
      external: [/^@deepseek-ai\//],
      noExternal: [/^(?!@deepseek-ai\/)/],
    })
  })
  await mkdir(dirname(target), { recursive: true })
  await copyFile(join(dir, 'index.mjs'), target)
}

// pnpm run sync [--check]: writes, or checks, what the bundle derives from the plugins.
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { bundleFields, bundlePatch } from '../src/bundle.ts'
import { languageIndexes } from '../src/language-indexes.ts'
import { bundle, plugins, ROOT } from '../src/workspace.ts'

const files = {
  'package.json': `${JSON.stringify({ ...bundle().manifest, ...bundleFields(plugins()) }, null, 2)}\n`,
  'cordis.patch.yml': bundlePatch(plugins()),
  ...languageIndexes(),
}

for (const [name, text] of Object.entries(files)) {
  const path = join(ROOT, name)
  if (!process.argv.includes('--check')) writeFileSync(path, text)
  else if (!existsSync(path) || readFileSync(path, 'utf8') !== text) {
    console.error(`${name} is out of date: run \`pnpm run sync\``)
    process.exitCode = 1
  }
}

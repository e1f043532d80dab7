import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { packInto, tarballName } from '../src/pack.ts'
import { bundle, plugins, ROOT } from '../src/workspace.ts'

const dist = join(ROOT, 'dist')
rmSync(dist, { recursive: true, force: true })
for (const target of [bundle(), ...plugins()]) {
  await packInto(dist, target)
  console.log(`dist/${tarballName(target)}`)
}

// npm run dist: builds every package and packs it into dist/.
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { execa } from 'execa'
import { packInto, tarballName } from '../src/pack.ts'
import { bundle, plugins, ROOT } from '../src/workspace.ts'

await execa('turbo', ['run', 'build'], { cwd: ROOT, stdio: 'inherit' })

const dist = join(ROOT, 'dist')
rmSync(dist, { recursive: true, force: true })
for (const target of [bundle(), ...plugins()]) {
  await packInto(dist, target)
  console.log(`dist/${tarballName(target)}`)
}

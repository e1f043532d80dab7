// node tooling/bundle-tests/bin/write-surface.ts <release>: lists today's public surface, for later releases to keep.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { publicSurface, SURFACES } from '../src/compatibility/surface.ts'

const [release] = process.argv.slice(2)
if (!release) throw new Error('Name the coming release, such as 0.2.0.')

// A release's list never changes, so an existing file is refused.
writeFileSync(join(SURFACES, `${release}.txt`), `${(await publicSurface()).join('\n')}\n`, { flag: 'wx' })

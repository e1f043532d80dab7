// npm start: runs the bundle in `dsh web`, in a home inside the checkout.
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { execa } from 'execa'
import { digest } from '../src/cache.ts'
import { DSH, isolatedEnv } from '../src/dsh.ts'
import { demoOverlay, installBundle } from '../src/playground.ts'
import { ROOT } from '../src/workspace.ts'

// A newer dsh migrates the sessions in its home, so each has its own.
const home = join(ROOT, '.local', process.env.DSH_BIN ? `home-${digest([DSH])}` : 'home')
const playground = join(ROOT, '.local', 'playground')
const hasKey = Boolean(process.env.DEEPSEEK_API_KEY)

console.log('Building and installing the bundle...')
await installBundle(home)
const overlay = await demoOverlay(home, { asDefault: !hasKey })
mkdirSync(playground, { recursive: true })

console.log(`
Her files: ${join(home, 'persona-core')}
Model:     ${hasKey ? 'DeepSeek, with DEEPSEEK_API_KEY' : 'a scripted offline demo, not an AI. Set DEEPSEEK_API_KEY for the real one.'}
Say hello, then try /persona preview. Ctrl+C stops.
`)

const args = ['--profile', 'web', '--patch', overlay, '--port', '0', ...process.argv.slice(2)]
const dsh = execa(DSH, args, { cwd: playground, env: isolatedEnv(home), stdio: 'inherit', reject: false })
// Ctrl+C reaches dsh from the terminal, and a second signal would cut its shutdown short.
process.on('SIGINT', () => {})
process.on('SIGTERM', () => dsh.kill())
process.exitCode = (await dsh).exitCode ?? 1

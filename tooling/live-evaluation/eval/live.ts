import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from '@persona-core/dev'
import { planOf, USAGE } from '../src/plan.ts'
import { UsageError } from '../src/provider.ts'
import { run } from '../src/run.ts'

export default async function evaluate(_dir: string, args: string[]) {
  try {
    const plan = planOf(args, process.env)
    const folder = join(ROOT, '.local', 'live', new Date().toISOString().slice(0, 19).replaceAll(':', ''))
    mkdirSync(folder, { recursive: true })
    console.error(`Transcripts: ${folder}`)
    return await run(plan, folder, console.error)
  } catch (error) {
    if (!(error instanceof UsageError)) throw error
    console.error(`${error.message}\n\n${USAGE}`)
    process.exit(2)
  }
}

// pnpm run bench year [--language ja] [--short] [--transcript <file>]
import { writeFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { filesUnder, start } from '@persona-core/testkit'
import { bundleOptions } from '../src/bundle.ts'
import { type Language, USERS } from '../src/scripted-user.ts'
import { DAYS, SHORT_YEAR, WHOLE_YEAR } from '../src/year/calendar.ts'
import { Commitments } from '../src/year/commitments.ts'
import { midnightOf, playDays, transcriptOf } from '../src/year/play-days.ts'

const { values } = parseArgs({
  options: {
    language: { type: 'string', default: 'en' },
    short: { type: 'boolean' },
    transcript: { type: 'string' },
  },
  strict: false,
})
const language = values.language as Language
const user = USERS[language]
const days = values.short ? SHORT_YEAR : WHOLE_YEAR
/** A process lives four months, which is long enough for a leak to show. */
const RESTARTS = [9, 121, 247]
const CHECKS = [0, 27, 55, 83, 111, 139, 167, 195, 223, 251, 279, 307, 335, DAYS.anniversary]

await using dsh = await start(bundleOptions({ language, now: midnightOf(user, 0) }))

const inHost = () =>
  dsh.evaluate(() => {
    const { user, system } = process.cpuUsage()
    process.getBuiltinModule('node:v8').setFlagsFromString('--expose-gc')
    process.getBuiltinModule('node:vm').runInNewContext('gc')()
    return { cpuMs: (user + system) / 1000, heapBytes: process.memoryUsage().heapUsed }
  })

const checks: { day: number; heapBytes: number; files: Map<string, Buffer> }[] = []
let system = ''
let warnings: string[] = []
const commitments = new Commitments(dsh)
const turns = await playDays(dsh, user, {
  days,
  restartsOn: (day) => RESTARTS.includes(day),
  async eachNight(day, session, request) {
    await commitments.eachNight(day, session)
    if (!CHECKS.includes(day)) return
    checks.push({ day, ...(await inHost()), files: filesUnder(dsh.dataDir) })
    system = request.system
    warnings = (await session.status()).warnings
    console.error(`day ${day}`)
  },
})

const quantile = (values: number[], share: number) =>
  Number(values.toSorted((a, b) => a - b)[Math.floor(values.length * share)]?.toFixed(1))
const kilobytes = (bytes = 0) => Math.round(bytes / 1024)

console.table(
  checks.map(({ day, heapBytes, files }, index) => {
    const since = turns.filter((turn) => turn.day <= day && turn.day > (checks[index - 1]?.day ?? -1))
    const latencies = since.map(({ latencyMs }) => latencyMs)
    const memories = files.get('memory/memories.jsonl')?.length ?? 0
    return {
      day,
      turns: turns.filter((turn) => turn.day <= day).length,
      'to request, p50 ms': quantile(latencies, 0.5),
      'p95 ms': quantile(latencies, 0.95),
      'notes, chars a turn': Math.round(since.map(({ cues }) => cues).join('').length / since.length),
      'heap MB': Math.round(heapBytes / 2 ** 20),
      'memories KB': kilobytes(memories),
      'other files KB': kilobytes(Buffer.concat([...files.values()]).length - memories),
    }
  }),
)
const quarterly = checks.filter((_, index) => index % 3 === 1)
const sizes = [...(checks.at(-1)?.files ?? [])]
  .filter(([, bytes]) => bytes.length > 4096)
  .map(([path]) => [
    path,
    Object.fromEntries(
      quarterly.map(({ day, files }) => [`day ${day}, KB`, kilobytes(files.get(path)?.length)]),
    ),
  ])
console.table(Object.fromEntries(sizes))

const failed = turns.filter(({ outcome }) => outcome !== 'completed').length
const moved = turns.filter(({ keptPrefix }) => !keptPrefix).length
console.log(`${turns.length} turns: ${failed} failed, ${moved} moved the prefix.`, ...warnings)
const { rules, reminders } = commitments.counts
const problems = commitments.problemsIn(turns)
console.log(`${rules} rules and ${reminders} reminders: ${problems.length} problems.`, ...problems)
if (values.transcript) writeFileSync(`${values.transcript}`, `${system}\n${transcriptOf(turns)}\n`)
if (failed + moved + warnings.length + problems.length > 0) process.exitCode = 1

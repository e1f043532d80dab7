// pnpm run bench cost [tokens] [turns] [starts]
import { availableParallelism, cpus, loadavg } from 'node:os'
import { runDsh, scratchDir } from '@persona-core/testkit'
import { TARGETS } from './cost/targets.ts'
import { quantile, timeStarts, timeTurns } from './cost/timings.ts'
import { measureTokens } from './cost/tokens.ts'

const ROUNDS = 11

const round = (figure: number, digits = 1) => Number(figure.toFixed(digits))
const verdicts: Record<string, { measured: number; target: string; met: boolean }> = {}

function atMost(name: string, measured: number, target: number): void {
  verdicts[name] = { measured: round(measured, 2), target: `at most ${target}`, met: measured <= target }
}

async function tokens(): Promise<void> {
  const figures = await measureTokens()
  const { prefix, turns, warnings } = figures
  console.log(`${turns} turns, ${turns - prefix.of} of them after compaction or an edit.`, ...warnings)
  console.log(`Cues, the briefings among them: ${round(figures.cueTokens)} tokens a turn.`)
  console.table(figures.background)
  const kept = (100 * prefix.kept) / prefix.of
  verdicts['prefix kept, % of turns'] = { measured: round(kept), target: '100', met: kept === 100 }
  atMost('background calls, tokens a turn', figures.backgroundTokens, TARGETS.backgroundTokens)
  for (const [language, size] of Object.entries(figures.sections))
    atMost(`section (${language}), tokens`, size, TARGETS.sectionTokens)
  atMost('tool schemas, tokens', figures.toolSchemaTokens, TARGETS.toolSchemaTokens)
}

async function turns(): Promise<void> {
  const paced = await timeTurns({ paced: true })
  const hurried = await timeTurns({ paced: false })
  const spread = (times: number[]) => ({
    p50: round(quantile(times, 0.5)),
    p95: round(quantile(times, 0.95)),
    most: round(quantile(times, 1)),
  })
  console.table({
    'message to request, bare dsh': spread(paced.bare.latencies),
    'message to request, 10,000 memories': spread(paced.ours.latencies),
    'with no pause, bare dsh': spread(hurried.bare.latencies),
    'with no pause, 10,000 memories': spread(hurried.ours.latencies),
    'longest stall between turns, bare dsh': spread(paced.bare.stalls),
    'longest stall between turns, 10,000 memories': spread(paced.ours.stalls),
  })
  const added = quantile(paced.ours.latencies, 0.95) - quantile(paced.bare.latencies, 0.95)
  atMost('message to request at p95, ms above bare dsh', added, TARGETS.addedLatencyMs)
}

async function starts(): Promise<void> {
  const { bare, ours } = await timeStarts(ROUNDS)
  const row = ({ name, boot, firstTurn, oneShot }: typeof bare) => [
    name,
    { 'boot, ms': round(boot, 0), 'first turn, ms': round(firstTurn, 0), 'one-shot, ms': round(oneShot, 0) },
  ]
  console.table(Object.fromEntries([bare, ...ours].map(row)))
  for (const { name, boot } of ours)
    atMost(`boot (${name}), times bare dsh`, boot / bare.boot, TARGETS.bootRatio)
}

const PARTS = { tokens, turns, starts }
const wanted = process.argv.slice(2)
if (wanted.some((name) => !Object.hasOwn(PARTS, name))) {
  console.error(`Usage: pnpm run bench cost [${Object.keys(PARTS).join('] [')}]`)
  process.exit(2)
}

const { stdout: version } = await runDsh(scratchDir(), ['--version'])
console.log(`dsh ${version}; ${availableParallelism()} × ${cpus()[0]?.model}; load ${loadavg()[0]}`)
for (const [name, part] of Object.entries(PARTS))
  if (wanted.length === 0 || wanted.includes(name)) await part()
console.table(verdicts)
if (Object.values(verdicts).some(({ met }) => !met)) process.exitCode = 1

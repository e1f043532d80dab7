// pnpm run bench cost [tokens] [turns] [starts]
import { availableParallelism, cpus, loadavg } from 'node:os'
import { runDsh, scratchDir } from '@persona-core/testkit'
import { weightOf } from './cost/bill.ts'
import { TARGETS } from './cost/targets.ts'
import { quantile, timeStarts, timeTurns } from './cost/timings.ts'
import { measureTokens } from './cost/tokens.ts'

/** Odd, so that the median is one of the samples. */
const ROUNDS = 7

const round = (figure: number, digits = 1) => Number(figure.toFixed(digits))
const verdicts: Record<string, { measured: number; target: string; met: boolean }> = {}

function atMost(name: string, measured: number, target: number): void {
  verdicts[name] = { measured: round(measured, 2), target: `at most ${target}`, met: measured <= target }
}

async function tokens(): Promise<void> {
  const figures = await measureTokens()
  const { prefix, turns, warnings } = figures
  console.log(`${turns} turns, ${turns - prefix.of} of them after compaction or an edit.`, ...warnings)
  console.table(
    figures.bill.map((charge) => ({ ...charge, 'weighted, a turn': round(weightOf(charge) / turns) })),
  )
  console.log('Sections:', figures.sections, 'Tool schemas:', figures.toolSchemaTokens)
  console.log(`Background calls, unweighted: ${round(figures.backgroundTokensPerTurn, 0)} tokens a turn.`)
  const kept = (100 * prefix.kept) / prefix.of
  verdicts['prefix kept, % of turns'] = { measured: round(kept), target: '100', met: kept === 100 }
  atMost(
    'all that she adds, weighted tokens a turn',
    figures.weightedTokensPerTurn,
    TARGETS.weightedTokensPerTurn,
  )
  atMost('section and tool schemas, tokens', figures.sectionAndToolTokens, TARGETS.sectionAndToolTokens)
}

async function turns(): Promise<void> {
  const paced = await timeTurns({ paced: true })
  const hurried = await timeTurns({ paced: false })
  const cases = [
    { name: 'message to request', run: paced, times: 'latencies', target: TARGETS.latencyMs },
    {
      name: "a session's first message",
      run: paced,
      times: 'firstLatencies',
      target: TARGETS.firstLatencyMs,
    },
    {
      name: 'a message sent as a reply ends',
      run: hurried,
      times: 'latencies',
      target: TARGETS.hurriedLatencyMs,
    },
    { name: 'longest stall between turns', run: paced, times: 'stalls', target: undefined },
  ] as const
  const spread = (times: number[]) => [0.5, 0.95].map((share) => round(quantile(times, share))).join(' / ')
  console.table(
    cases.map(({ name, run, times }) => ({
      'median / p95, ms': name,
      'bare dsh': spread(run.bare[times]),
      '10,000 memories': spread(run.ours[times]),
    })),
  )
  for (const { name, run, times, target } of cases) {
    const added = quantile(run.ours[times], 0.95) - quantile(run.bare[times], 0.95)
    if (target) atMost(`${name} at p95, ms above bare dsh`, added, target)
  }
}

async function starts(): Promise<void> {
  const { bare, ours } = await timeStarts(ROUNDS)
  const row = ({ name, boot, firstTurn, oneShot }: typeof bare) => [
    name,
    { 'boot, ms': round(boot, 0), 'first turn, ms': round(firstTurn, 0), 'one-shot, ms': round(oneShot, 0) },
  ]
  console.table(Object.fromEntries([bare, ...ours].map(row)))
  for (const { name, boot, oneShot } of ours) {
    atMost(`boot (${name}), times bare dsh`, boot / bare.boot, TARGETS.bootRatio)
    atMost(`one-shot run (${name}), ms above bare dsh`, oneShot - bare.oneShot, TARGETS.oneShotMs)
  }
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

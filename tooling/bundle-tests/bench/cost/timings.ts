// Times turns and starts, with the bundle beside bare dsh.
import { setTimeout as sleep } from 'node:timers/promises'
import { type Dsh, type InstalledDsh, prepare } from '@persona-core/testkit'
import { manyMemories } from './memories.ts'
import { BARE, open, pauseBefore, pin, runDueJobs, say, withBundle } from './player.ts'
import { FIRST_DAY, SCRIPT, type ScriptedSession } from './script.ts'

const MEMORIES = 10_000
const USUAL_MEMORIES = 200
const FILE = 'memory/memories.jsonl'
/** What a person needs, at the very least, to open a session and type into it. */
const TYPING_MS = 2000

const FIRST_WORDS = {
  en: { say: 'give me an overview of this repo', reply: "It's a billing service. Invoices start as drafts." },
  ja: { say: 'このリポジトリの概要を教えて', reply: '僕が見たところ、請求のサービスだよ。' },
}

export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? Number.NaN
}

/** The longest that the host's event loop has stood still since the last call, in milliseconds. */
const longestStall = (dsh: Dsh) =>
  dsh.evaluate(() => {
    const kept = globalThis as { stalls?: ReturnType<typeof import('node:perf_hooks').monitorEventLoopDelay> }
    kept.stalls ??= process.getBuiltinModule('node:perf_hooks').monitorEventLoopDelay({ resolution: 2 })
    kept.stalls.enable()
    const longest = kept.stalls.max / 1e6
    kept.stalls.reset()
    return longest
  })

function timer(dsh: Dsh, ours: boolean) {
  const firstLatencies: number[] = []
  const latencies: number[] = []
  const stalls: number[] = []
  async function play(scripted: ScriptedSession, paced: boolean): Promise<void> {
    const session = await open(dsh, scripted)
    let times = firstLatencies
    for (const step of scripted.steps) {
      if ('pin' in step && ours) await pin(session, step.pin)
      if (!('say' in step)) continue
      await pauseBefore(dsh, step)
      if (paced) {
        await runDueJobs(dsh, session)
        await sleep(20)
        stalls.push(await longestStall(dsh))
      }
      times.push((await say(session, step, ours)).latencyMs)
      times = latencies
      if (paced) await longestStall(dsh)
    }
    await runDueJobs(dsh, session)
    await session.close()
    dsh.model.requests.length = 0
  }
  return { play, firstLatencies, latencies, stalls }
}

/**
 * Plays the script in one process of each kind, a session at a time by turns. Unless it is `paced`, each message
 * follows the last reply at once, and so meets whatever runs after a turn.
 */
export async function timeTurns({ paced }: { paced: boolean }) {
  await using plain = await prepare(BARE)
  await using full = await prepare(withBundle({}, { [FILE]: manyMemories(MEMORIES) }))
  const [bare, ours] = [timer(plain, false), timer(full, true)]
  for (const dsh of [plain, full]) {
    await dsh.setClock(FIRST_DAY)
    await dsh.restart()
    await longestStall(dsh)
  }
  await sleep(TYPING_MS)
  for (const scripted of SCRIPT) for (const host of [bare, ours]) await host.play(scripted, paced)
  return { bare, ours }
}

async function startOnce(dsh: InstalledDsh, { say, reply }: typeof FIRST_WORDS.en) {
  dsh.model.conversation = reply
  await dsh.restart()
  const session = await dsh.session()
  const { latencyMs } = await session.say(say)
  await dsh.stop()
  const began = performance.now()
  const { exitCode, stderr } = await dsh.oneShot(say)
  if (exitCode !== 0) throw new Error(stderr)
  return { boot: dsh.bootMs, firstTurn: latencyMs, oneShot: performance.now() - began }
}

/** Medians of boot, of a message sent the moment after, and of a whole headless run. */
export async function timeStarts(rounds: number) {
  const home = async (name: string, prepared: Promise<InstalledDsh>, words = FIRST_WORDS.en) => ({
    name,
    dsh: await prepared,
    words,
    samples: [] as Awaited<ReturnType<typeof startOnce>>[],
  })
  const bare = await home('bare dsh', prepare(BARE))
  const ours = [
    await home('English', prepare(withBundle({}, { [FILE]: manyMemories(USUAL_MEMORIES) }))),
    await home(
      'Japanese',
      prepare(withBundle({ language: 'ja' }, { [FILE]: manyMemories(USUAL_MEMORIES) })),
      FIRST_WORDS.ja,
    ),
    await home('10,000 memories', prepare(withBundle({}, { [FILE]: manyMemories(MEMORIES) }))),
  ]
  const homes = [bare, ...ours]
  // The first start fills the disk's cache, and writes her persona and her past.
  for (const { dsh, words } of homes) await startOnce(dsh, words)
  for (let round = 0; round < rounds; round++)
    for (const { dsh, words, samples } of round % 2 ? homes : homes.toReversed())
      samples.push(await startOnce(dsh, words))

  const summary = ({ name, samples }: typeof bare) => {
    const median = (key: keyof (typeof samples)[number]) =>
      quantile(
        samples.map((sample) => sample[key]),
        0.5,
      )
    return { name, boot: median('boot'), firstTurn: median('firstTurn'), oneShot: median('oneShot') }
  }
  return { bare: summary(bare), ours: ours.map(summary) }
}

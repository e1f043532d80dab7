// Counts the tokens that the bundle adds over the cost script.
import { readFileSync } from 'node:fs'
import { type Dsh, keepsPrefix, type Request, start, type Turn } from '@persona-core/testkit/harness'
import { command, GENEROUS_DEADLINE_MS } from '../../src/bundle.ts'
import { countTokens } from '../../src/token-count.ts'
import { type Charge, chargesOf, sum, weightOf } from './bill.ts'
import { BARE, open, pauseBefore, pin, runDueJobs, say, withBundle } from './player.ts'
import { FIRST_DAY, SCRIPT, type ScriptedSession } from './script.ts'

const PERSONAS = new URL('../../../../plugins/persona-state/personas/', import.meta.url)

interface Played {
  readonly turn: Turn
  /** Left out after compaction and after an edit of the persona, which may move it. */
  readonly keptPrefix?: boolean
}

async function play(dsh: Dsh, scripted: ScriptedSession): Promise<Played[]> {
  const session = await open(dsh, scripted)
  const played: Played[] = []
  let previous: Request[] | undefined = []
  for (const step of scripted.steps) {
    if ('say' in step) {
      await pauseBefore(dsh, step)
      await runDueJobs(dsh, session)
      const turn = await say(session, step)
      if (turn.outcome !== 'completed') throw new Error(`"${step.say}" ended as ${turn.outcome}`)
      const requests: Request[] = [...(previous ?? []), ...turn.requests]
      const kept = requests.every((request, at) => keepsPrefix(requests[at - 1] ?? request, request))
      played.push({ turn, keptPrefix: previous || !kept ? kept : undefined })
      previous = requests.slice(-1)
      await runDueJobs(dsh, session)
    } else if ('pin' in step) {
      await pin(session, step.pin)
    } else {
      await ('compact' in step ? session.compact() : command(session, step.command))
      previous = undefined
    }
  }
  // The last turns of a session are read once it has gone quiet.
  await dsh.advance({ hours: 1 })
  await runDueJobs(dsh, session)
  await session.close()
  return played
}

async function firstRequest(dsh: Dsh): Promise<Request> {
  return (await (await dsh.session()).say('hello')).request
}

/** What the bundle adds to a request of bare dsh, with each default persona. */
async function fixedCosts(ours: Dsh) {
  await using bare = await start(BARE)
  const plain = await firstRequest(bare)
  const sections: Record<string, number> = {}
  let request = plain
  for (const language of ['en', 'ja', 'zh']) {
    await ours.write('persona.yaml', readFileSync(new URL(`${language}.yaml`, PERSONAS)))
    request = await firstRequest(ours)
    sections[language] =
      countTokens(request.system.replaceAll(ours.cwd, bare.cwd)) - countTokens(plain.system)
  }
  const added = request.tools.filter(({ name }) => !plain.tools.some((tool) => tool.name === name))
  const schemas = added.map((tool) => JSON.stringify({ type: 'function', function: tool }))
  return { sections, toolSchemaTokens: countTokens(schemas.join('\n')) }
}

function totalsOf(charges: readonly Charge[]): Charge[] {
  return [...Map.groupBy(charges, ({ item }) => item)].map(([item, group]) => ({
    item,
    fresh: sum(group.map(({ fresh }) => fresh)),
    cached: sum(group.map(({ cached }) => cached)),
    output: sum(group.map(({ output }) => output)),
  }))
}

/** Plays the script with the bundle, and counts what it adds. No figure depends on the machine's speed. */
export async function measureTokens() {
  // A layer that missed its deadline on a busy machine would make the cues look cheaper.
  await using dsh = await start({ ...withBundle({ deadlineMs: GENEROUS_DEADLINE_MS }), now: FIRST_DAY })
  const played: Played[] = []
  const requestsBySession: Request[][] = []
  for (const scripted of SCRIPT) {
    if (scripted.restart) await dsh.restart()
    played.push(...(await play(dsh, scripted)))
    requestsBySession.push(dsh.model.requests.splice(0))
  }
  const { warnings } = await (await dsh.session()).status()
  const { sections, toolSchemaTokens } = await fixedCosts(dsh)

  // The script's persona is the English one, but it is billed as the longest.
  const sectionAndToolTokens = Math.max(...Object.values(sections)) + toolSchemaTokens
  const bill = totalsOf(requestsBySession.flatMap((requests) => chargesOf(requests, sectionAndToolTokens)))
  const background = bill.filter(({ output }) => output > 0)
  const checked = played.flatMap(({ keptPrefix }) => keptPrefix ?? [])
  return {
    turns: played.length,
    prefix: { kept: checked.filter(Boolean).length, of: checked.length },
    cues: played.map(({ turn }) => turn.cues),
    warnings: warnings as string[],
    sections,
    toolSchemaTokens,
    sectionAndToolTokens,
    bill,
    weightedTokensPerTurn: sum(bill.map(weightOf)) / played.length,
    /** Unweighted, as the daily cap counts them. */
    backgroundTokensPerTurn:
      sum(background.map(({ fresh, cached, output }) => fresh + cached + output)) / played.length,
  }
}

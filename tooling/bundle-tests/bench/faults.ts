// pnpm run bench faults [kills|damage|disk|processes|clock|paste]... [--kills <count>]
import { parseArgs } from 'node:util'
import { type Dsh, filesUnder, type InstalledDsh, start } from '@persona-core/testkit'
import { bundleOptions } from '../src/bundle.ts'
import { clockSetBack } from '../src/faults/clock.ts'
import { DAMAGES, damage } from '../src/faults/damage.ts'
import { fullDisk } from '../src/faults/full-disk.ts'
import { kills } from '../src/faults/kills.ts'
import { PASTES, pastes, WIDE_WINDOW } from '../src/faults/paste.ts'
import { LEARN_EVERY_TURN } from '../src/faults/trial.ts'
import { twoProcesses } from '../src/faults/two-processes.ts'
import { fillDataFolder, KEEP_EVERYTHING } from '../src/fill-data-folder.ts'
import { whileUnloaded } from '../src/rows.ts'

const { values, positionals: named } = parseArgs({
  options: { kills: { type: 'string', default: '200' } },
  allowPositionals: true,
})

const keysOf = <T extends object>(table: T) => Object.keys(table) as (keyof T)[]

const TRIALS = {
  damage: async (dsh: Dsh) =>
    damage(dsh, await whileUnloaded(dsh, () => filesUnder(dsh.dataDir)), keysOf(DAMAGES)),
  disk: (dsh: Dsh) => fullDisk(dsh, 50),
  processes: (dsh: Dsh) => twoProcesses(dsh, 50),
  clock: clockSetBack,
  paste: (dsh: Dsh) => pastes(dsh, keysOf(PASTES)),
  kills: (dsh: InstalledDsh) => kills(dsh, Number(values.kills)),
}

const config = {
  state: { background: { ...KEEP_EVERYTHING.state.background, dailyTokens: false } },
  ...LEARN_EVERY_TURN,
}
await using dsh = await start(bundleOptions({ config, contextWindow: WIDE_WINDOW }))
await fillDataFolder(dsh)

for (const name of keysOf(TRIALS).filter((name) => named.length === 0 || named.includes(name))) {
  const trial = await TRIALS[name](dsh)
  if (!trial) {
    console.log(`${name}: skipped, since this user may not mount a tmpfs`)
    continue
  }
  const { faults, turns, acknowledged, problems } = trial
  console.log(
    `${name}: ${faults} faults, ${turns} turns, ${acknowledged} acknowledged changes, ${problems.length} problems`,
  )
  if (problems.length > 0) process.exitCode = 1
}

import { join } from 'node:path'
import type { Plan } from './plan.ts'
import { SCENARIOS } from './scenarios/index.ts'
import { type Tally, Trial } from './trial.ts'

/** Plays the plan, and leaves a transcript in `folder` for each scenario and arm. */
export async function run({ scenarios, ...setup }: Plan, folder: string, progress: (line: string) => void) {
  const tally: Tally = {}
  for (const name of scenarios) {
    for (const arm of SCENARIOS[name].arms) {
      progress(`${name}, ${arm}`)
      await SCENARIOS[name].play(new Trial(arm, setup, tally, join(folder, `${name}.${arm}.txt`)))
    }
  }
  return tally
}

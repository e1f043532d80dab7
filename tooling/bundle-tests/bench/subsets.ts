// pnpm run bench subsets
import { start } from '@persona-core/testkit'
import { bundleOptions } from '../src/bundle.ts'
import { fillDataFolder } from '../src/fill-data-folder.ts'
import { checkSubsets, EVERY_SUBSET } from '../src/subsets.ts'

await using dsh = await start(bundleOptions())
await fillDataFolder(dsh)
await checkSubsets(dsh, EVERY_SUBSET)
console.log(`All ${EVERY_SUBSET.length} subsets of the layers complete a turn, in any load order.`)

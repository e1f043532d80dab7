import { start } from '@persona-core/testkit/harness'
import { it } from 'vitest'
import { bundleOptions } from '../src/bundle.ts'
import { fillDataFolder } from '../src/fill-data-folder.ts'
import { checkSubsets, EDGE_SUBSETS } from '../src/subsets.ts'

// `pnpm run bench subsets` checks every subset, on an installed dsh.
it('completes a turn with each layer alone and without each, with the same bytes in any load order', async () => {
  await using dsh = await start(bundleOptions())
  await fillDataFolder(dsh)
  await checkSubsets(dsh, EDGE_SUBSETS)
})

import { start } from '@persona-core/testkit'
import { it } from 'vitest'
import { playWholeLoop } from './whole-loop.ts'

it('learns, serves, revises and rolls back a skill in an installed dsh', async () => {
  await using dsh = await start({ bundle: true })
  await playWholeLoop(dsh)
})

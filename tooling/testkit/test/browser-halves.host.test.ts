import { plugins } from '@persona-core/dev'
import { expect, it } from 'vitest'
import { start } from '../src/index.ts'

it('serves each browser half of the bundle once, and only while its layer is on', async () => {
  await using dsh = await start({ bundle: true, profile: 'web' })
  const served = async () => {
    const ids = await dsh.evaluate((ctx) =>
      ctx
        .get('clientModules')
        .graph()
        .entries.map(({ id }) => id),
    )
    return ids.flatMap((id) => /^dsh-persona-core[/-](.+)/.exec(id)?.[1] ?? []).sort()
  }
  const all = plugins()
    .filter(({ manifest }) => manifest.dsh.client)
    .map(({ manifest }) => manifest.name.replace('dsh-persona-core-', ''))
    .sort()
  expect(all).toContain('emotion')

  await expect.poll(served).toEqual(all)
  await dsh.setRow('emotion', { disabled: true })
  await expect.poll(served).toEqual(all.filter((name) => name !== 'emotion'))
  await dsh.setRow('emotion', { disabled: false })
  await expect.poll(served).toEqual(all)
})

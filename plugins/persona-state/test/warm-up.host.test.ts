import { start, waitFor } from '@persona-core/testkit'
import { expect, it } from 'vitest'

const LAYER = `
export const inject = ['personaState']
export function apply(ctx) {
  globalThis.samples = []
  ctx.personaState.join({ name: 'eager', warmUp: (sample) => samples.push(sample) })
}`

it('warms layers up while dsh waits for its first message, and leaves no trace of it', async () => {
  await using dsh = await start({
    layers: [],
    plugins: { eager: LAYER },
    config: { state: { timeZone: 'Asia/Tokyo' } },
  })
  const sample = await waitFor(() => dsh.evaluate(() => globalThis.samples[0]))
  expect(sample).toEqual({ text: expect.any(String), timeZone: 'Asia/Tokyo' })
  expect(dsh.model.requests).toEqual([])
  expect((await (await dsh.session()).status()).warnings).toEqual([])
})

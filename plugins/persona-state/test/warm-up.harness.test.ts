import { start, waitFor } from '@persona-core/testkit/harness'
import { expect, it } from 'vitest'

it('warms layers up while dsh waits for its first message, and leaves no trace of it', async () => {
  const samples = []
  const eager = {
    inject: ['personaState'],
    apply(ctx) {
      ctx.personaState.join({ name: 'eager', warmUp: (sample) => samples.push(sample) })
    },
  }
  await using dsh = await start({
    layers: [],
    plugins: { eager },
    config: { state: { timeZone: 'Asia/Tokyo' } },
  })
  const sample = await waitFor(() => samples[0])
  expect(sample).toEqual({ text: expect.any(String), timeZone: 'Asia/Tokyo' })
  expect(dsh.model.requests).toEqual([])
  expect((await (await dsh.session()).status()).warnings).toEqual([])
})

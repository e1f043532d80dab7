import { describe, expect, it } from 'vitest'
import { lastSaid, prepare, start } from '../src/index.ts'
import { testDriver } from './driver-suite.ts'

describe.each(['headless', 'web'])('an installed %s host', (profile) => testDriver(start, profile))

it('answers a one-shot run while another process is on the same home', async () => {
  await using first = await start()
  const second = await prepare({
    home: first.home,
    model: { conversation: (request) => `${lastSaid(request)}!` },
  })
  expect(await second.oneShot('Ping')).toMatchObject({ stdout: 'Ping!', exitCode: 0 })
  expect((await (await first.session()).say('Hi')).reply).toBe('OK.')
})

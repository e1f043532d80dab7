import { start, waitFor } from '@persona-core/testkit'
import { expect, test } from 'vitest'

const NOW = Date.UTC(2027, 0, 4)
const DOUBTED = {
  doubt: { state: 'stranger', evidence: [9], echo: 0, gain: 1, at: NOW },
  since: NOW,
  vouchedAt: null,
  counts: { unsure: 1, stranger: 1, overrides: 0, remembered: 0, recovered: 0 },
}

test('she keeps her distance from a stranger, takes the owner’s word, and then learns', async () => {
  const files = { 'recognition/state.json': JSON.stringify({ version: 1, devices: { headless: DOUBTED } }) }
  await using dsh = await start({ bundle: true, persona: 'name: Rin\n', now: new Date(NOW), files })
  const session = await dsh.session()
  expect((await session.say('Please fix the parser.')).cues).toContain('may not be your usual user')

  await session.command('/persona me')
  expect((await session.say('can u fix the parser')).cues).toMatch(/No longer in force:.*\[familiarity\]/)
  await waitFor(async () =>
    (await session.command('/persona recognition')).includes('headless, en: 1 of the'),
  )
})

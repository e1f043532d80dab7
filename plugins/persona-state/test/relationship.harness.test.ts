import { start } from '@persona-core/testkit/harness'
import { expect, it } from 'vitest'

const persona = `
name: 凛
language: ja
relationship:
  stages:
    - { name: 初対面, threshold: 0, voice: { politeness: polite } }
    - { name: 同僚, threshold: 0.1, voice: { politeness: casual } }
`
const POLITE = '散歩に行きます。'
const chat = async (session) => (await session.say('おはよう、いい天気だね', { reply: POLITE })).reply

it('grows with the tone filter as the only layer, which follows the stage, and not in discreet mode', async () => {
  await using dsh = await start({ layers: ['tone-filter'], persona, now: '2027-01-01T12:00Z' })
  const session = await dsh.session()
  const closeness = async () => (await session.status()).relationship.closeness

  for (let day = 1; day <= 7; day++) {
    const before = await closeness()
    expect(await chat(session)).toBe(POLITE)
    await expect.poll(closeness).toBeGreaterThan(before)
    await dsh.advance({ days: 1 })
  }
  const week = await dsh.read('relationship/state.json')
  await session.command('/persona discreet')
  expect(await chat(session)).toBe(POLITE)
  await dsh.restart()
  expect(await dsh.read('relationship/state.json')).toBe(week)

  const resumed = await dsh.resume(session.id)
  await resumed.command('/persona discreet off')
  await expect.poll(() => chat(resumed), { interval: 500 }).toBe('散歩に行く。')
})

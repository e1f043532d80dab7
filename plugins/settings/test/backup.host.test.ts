import { join } from 'node:path'
import { scratchDir, start } from '@persona-core/testkit'
import { expect, test } from 'vitest'

test('a backup moves her, memories and all, into another dsh that is already running', async () => {
  const file = join(scratchDir('backup'), 'her.dsh-backup')
  await using old = await start({ bundle: true, persona: 'name: Mika\n' })
  const before = await old.session()
  await before.command('/persona remember --everywhere The cat is called Miso.')
  await before.command('/persona set humor=dry')
  await before.command(`/persona backup ${file}`)
  await old.stop()

  await using dsh = await start({ bundle: true, persona: 'name: Other\n' })
  const session = await dsh.session()
  await session.command('/persona remember --everywhere The cat is called Tama.')
  await session.say('What is the cat called?')
  expect(await session.command(`/persona restore ${file} --yes`)).toMatch(/^Restored/)

  const { request } = await (await dsh.session()).say('What is the cat called?')
  const told = JSON.stringify(request)
  expect(request.system).toContain('Mika')
  expect(told).toContain('Miso')
  expect(told).not.toContain('Tama')
  const history = await session.command('/persona history')
  expect(history).toContain('dry')
  expect(history).not.toContain('Other')
})

import { start } from '@persona-core/testkit/harness'
import { expect, it } from 'vitest'

it('prints none of the user’s details in discreet mode, unless they are revealed', async () => {
  await using dsh = await start({ profile: 'web', layers: ['settings'], persona: 'name: Rin\n' })
  const session = await dsh.session()
  await session.command('/persona set user.bio=Lives in Oslo.')
  await session.command('/persona discreet')

  expect(await session.command('/persona set user.bio=Lives in Bergen.')).not.toMatch(/Oslo|Bergen/)
  expect(await session.command('/persona undo')).not.toMatch(/Oslo|Bergen/)
  expect(await session.tryCommand('/persona history')).toMatchObject({
    ok: false,
    text: expect.stringContaining('--reveal'),
  })
  expect(await dsh.action('persona.read', {})).toEqual({ error: expect.stringContaining('discreet') })

  expect(await session.command('/persona history --reveal')).toContain('Oslo')
  expect((await dsh.action('persona.read', {}, { revealed: true })).result.text).toContain('Oslo')
})

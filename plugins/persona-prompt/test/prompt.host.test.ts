import { keepsPrefix, promptOf, start } from '@persona-core/testkit'
import { expect, it } from 'vitest'

const PERSONA = `name: 凛
language: ja
voice: { firstPerson: あたし, politeness: casual }
user: { name: 健二 }
instructions: Keep {{braces}} as they are.
`

it('gives her section and notes to the main agent, the brief one to a subagent, and follows an edit', async () => {
  await using dsh = await start({ bundle: true, persona: PERSONA })
  const session = await dsh.session()
  const first = await session.say('おはよう')
  expect(first.request.system).toContain('Instructions: Keep {{braces}} as they are.')
  expect(first.cues).toContain('call the user "健二"')
  expect(keepsPrefix(first.request, (await session.say('src/a.ts を直して')).request)).toBe(true)

  const { request } = await session.subagent('spawn', '調べて')
  expect(request.system).toContain('Name: 凛')
  expect(promptOf(request)).not.toMatch(/健二|あたし/)

  await dsh.write('persona.yaml', 'name: Mio\n')
  expect(promptOf((await session.say('Hello again')).request)).toContain('Name: Mio')
})

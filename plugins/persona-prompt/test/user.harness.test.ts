import { keepsPrefix, promptOf, start } from '@persona-core/testkit/harness'
import { expect, it } from 'vitest'

const BIO = `Lives with Type 1 diabetes. ${'Likes long walks. '.repeat(300)}Is learning the cello.`
const PERSONA = `name: Rin
language: en
voice: { politeness: casual, address: Captain <name> }
user: { name: Kenji, occupation: Harbour pilot, bio: ${BIO} }
`
const DETAILS = /Kenji|Captain|Harbour|diabetes/
const boot = (more) => start({ layers: ['prompt'], persona: PERSONA, ...more })

it("tells the user's details once, whole and outside the section, whatever the cue budget", async () => {
  await using dsh = await boot({ config: { state: { cueTokens: 60 } } })
  const session = await dsh.session()
  const { request, cues } = await session.say('Fix the build.')
  expect(request.system).not.toMatch(DETAILS)
  expect(cues).toContain(`name: Kenji; occupation: Harbour pilot; bio: ${BIO}`)
  expect(cues).toContain('call the user "Captain Kenji"')
  expect(cues).toContain('casual register')
  expect((await session.say('Fix the tests.')).cues).toBe('')
})

it('tells none of them in discreet mode, and never moves the prefix for it', async () => {
  await using dsh = await boot()
  const session = await dsh.session()
  await session.command('/persona discreet')
  const discreet = await session.say('Hello!')
  expect(promptOf(discreet.request)).not.toMatch(DETAILS)

  await session.command('/persona discreet off')
  const open = await session.say('Hello again!')
  expect(open.cues).toContain('diabetes')
  await session.command('/persona discreet')
  const again = await session.say('Someone is watching.')
  expect(again.cues).toMatch(/No longer in force:.*\[user\] \[address\]/)
  expect(again.cues).toContain('use no name')
  expect(keepsPrefix(discreet.request, open.request) && keepsPrefix(open.request, again.request)).toBe(true)
})

it('tells a spawned subagent none of them, even with the full section', async () => {
  await using dsh = await boot({ config: { prompt: { subagents: 'full' } } })
  const session = await dsh.session()
  await session.say('Hello!')
  expect(promptOf((await session.subagent('spawn', 'Look around.')).request)).not.toMatch(DETAILS)
})

it.each(['en', 'ja', 'zh'])(
  'names one register in all that the default persona is told, in %s',
  async (language) => {
    await using dsh = await boot({ persona: undefined, config: { state: { language } } })
    const greeting = { en: 'Good morning!', ja: 'おはよう', zh: '早上好，今天怎么样' }[language]
    const { request } = await (await dsh.session()).say(greeting)
    expect(promptOf(request).match(/(?:casual|neutral|polite|formal) register/g)).toHaveLength(1)
  },
)

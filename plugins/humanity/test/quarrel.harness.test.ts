import { start } from '@persona-core/testkit/harness'
import { expect, it } from 'vitest'

it('chills over days of insults, thaws in steps after an apology, and follows up once', async () => {
  await using dsh = await start({
    layers: ['humanity', 'emotion'],
    persona: 'name: Rin\nlanguage: en\n',
    now: new Date('2027-03-01T12:00:00Z'),
  })
  let session = await dsh.session()
  const heard = []
  async function say(text) {
    heard.push((await session.say(text)).cues)
    return (await session.status()).emotion.coldness
  }

  const rising = []
  for (let day = 0; day < 5; day++) {
    await dsh.advance({ days: 1 })
    for (const insult of ["you're useless", "you're just a tool, shut up"]) rising.push(await say(insult))
  }
  expect(rising).toEqual(rising.toSorted())
  expect([...new Set(rising)]).toEqual([0, 1, 2, 3, 4])
  expect(heard.join()).toContain('nothing personal. Tone only: the work stays complete')

  await dsh.restart()
  session = await dsh.session()
  const falling = [await say("I'm sorry about this week.")]
  expect(heard.at(-1)).toContain('Soften a little, not all at once')
  while (falling.at(-1) > 0 && falling.length < 20) {
    await dsh.advance({ hours: 12 })
    const { coldness } = (await session.status()).emotion
    falling.push(coldness > 0 ? await say('fix the failing test') : 0)
  }
  expect([...new Set(falling)]).toEqual([3, 2, 1, 0])
  expect(heard.join()).not.toContain('(follow-up)')

  await dsh.setRow('emotion', { disabled: true })
  expect((await (await dsh.session()).say('Nice weather today, huh?')).cues).not.toContain('(follow-up)')
  await dsh.setRow('emotion', { disabled: false })

  for (let day = 0; day < 3; day++) {
    session = await dsh.session()
    await say('Nice weather today, huh?')
    await dsh.advance({ days: 1 })
  }
  expect(heard.slice(-3).map((cues) => cues.includes('(follow-up)'))).toEqual([true, false, false])
})

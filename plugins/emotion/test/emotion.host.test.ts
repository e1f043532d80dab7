import { start, waitFor } from '@persona-core/testkit'
import { expect, it } from 'vitest'
import { emotionOf, labelling } from './support.ts'

it('is stung at once, takes the model’s labels from the host’s log, and lets the user undo one', async () => {
  const background = labelling({ "you're useless": { verdict: 'insult' } })
  await using dsh = await start({ bundle: true, model: { background } })
  const session = await dsh.session()
  expect((await session.say('you idiot')).cues).toContain('a little stung')
  await waitFor(async () => (await emotionOf(session)).hurt === 0)

  await session.say("you're useless")
  await waitFor(async () => (await session.command('/persona mood')).includes('An insult (read by a model)'))
  await session.command('/persona mood undo')
  expect((await emotionOf(session)).hurt).toBe(0)
})

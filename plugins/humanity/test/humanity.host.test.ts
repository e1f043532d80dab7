import { start } from '@persona-core/testkit'
import { expect, it } from 'vitest'

it('tells the time, and mentions an anniversary once across two processes', async () => {
  const options = {
    bundle: true,
    persona: 'name: Rin\nlanguage: en\n',
    now: new Date('2028-04-10T10:00:00+09:00'),
  }
  await using first = await start(options)
  await using second = await start({ ...options, home: first.home })
  const sessions = [await first.session(), await second.session()]
  await sessions[0].command('/persona anniversary add 2026/4/10 Launch day')

  const turns = await Promise.all(
    sessions.map((session) => session.say('Nice weather today, huh?', { timeZone: 'Asia/Tokyo' })),
  )
  const notes = turns.map(({ cues }) => cues).join('\n')
  expect(notes).toContain('Monday 2028-04-10, spring, morning')
  expect(notes.match(/\(2 years on\): "Launch day"/g)).toHaveLength(1)
})

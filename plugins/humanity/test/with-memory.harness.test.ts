import { start } from '@persona-core/testkit/harness'
import { expect, it } from 'vitest'

it('raises the threads and tastes that memory holds, but not a job interview, and drops one that is forgotten', async () => {
  const now = new Date('2027-03-01T12:00:00Z')
  await using dsh = await start({
    layers: ['memory', 'humanity'],
    persona: 'name: Rin\n',
    now,
  })
  const memories = [
    { kind: 'thread', text: 'The login test is flaky.', workspace: dsh.cwd },
    { kind: 'plan', text: 'Job interview on Friday.' },
    { kind: 'self', text: 'I like cold soba.', topic: 'favourite food' },
  ].map((memory, index) => ({
    version: 1,
    id: `m${index}`,
    importance: 3,
    createdAt: now,
    source: { how: 'said' },
    ...memory,
  }))
  await dsh.write('memory/memories.jsonl', memories.map((memory) => `${JSON.stringify(memory)}\n`).join(''))

  const remarks = []
  const sessions = [await dsh.session(), await dsh.session(), await dsh.session()]
  for (const session of sessions) {
    const { cues } = await session.say('Nice weather today, huh?')
    remarks.push(cues.match(/^\((?:thread|interest)\).*/gm)?.join())
  }
  expect(remarks).toEqual([
    expect.stringContaining('login test'),
    expect.stringContaining('cold soba'),
    undefined,
  ])

  await sessions[2].command('/persona forget m0')
  expect((await sessions[0].say('Lovely.')).cues).toContain('(thread) The user had this forgotten.')
})

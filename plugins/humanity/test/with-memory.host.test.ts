import { start } from '@persona-core/testkit'
import { expect, it } from 'vitest'

it('raises the threads and tastes that memory holds, but not a job interview', async () => {
  const now = new Date('2027-03-01T12:00:00Z')
  await using dsh = await start({
    layers: ['memory', 'humanity'],
    persona: 'name: Rin\n',
    now,
    env: { TZ: 'UTC' },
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
  for (let conversation = 0; conversation < 3; conversation++) {
    const { cues } = await (await dsh.session()).say('Nice weather today, huh?')
    remarks.push(cues.match(/^\((?:thread|interest)\).*/gm)?.join())
  }
  expect(remarks).toEqual([
    expect.stringContaining('login test'),
    expect.stringContaining('cold soba'),
    undefined,
  ])
})

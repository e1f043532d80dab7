import { type Dsh, keepsPrefix, promptOf } from '@persona-core/testkit/harness'
import { expect } from 'vitest'
import {
  bash,
  catalogOf,
  draft,
  learnRelease,
  listed,
  load,
  makeProject,
  RELEASE,
  REVISED,
  resultOf,
  setChannel,
} from './scenario.ts'

/** Learn, accept, restart, load in a new session, absent elsewhere, revise, roll back, and off. For any host. */
export async function playWholeLoop(dsh: Dsh): Promise<void> {
  const cwd = makeProject()
  const first = await dsh.session({ cwd })
  await learnRelease(dsh, first)
  const waiting = await first.say('Now fix the build.')
  expect(waiting.cues).toMatch(/Only once it is finished.*\/persona skills accept release/)
  expect(promptOf(waiting.request)).not.toContain('- `release`')

  await first.command('/persona skills accept release')
  const accepted = await first.say('And the docs.')
  expect(promptOf(accepted.request)).toContain('- `release`: Use when asked to release.')
  expect(keepsPrefix(waiting.request, accepted.request)).toBe(true)

  await dsh.restart()
  const second = await dsh.session({ cwd })
  const used = await second.say('Ship it.', { reply: [load('release'), bash(RELEASE), 'Done.'] })
  expect(JSON.stringify(used.requests[1]?.messages)).toContain(RELEASE)
  await listed(second, 'uses: 1, succeeded: 1, failed: 0')
  expect(await catalogOf(await dsh.session({ cwd: makeProject() }))).not.toContain('release')

  setChannel(cwd, 'stable-us')
  dsh.model.background = draft(REVISED)
  await second.say('Ship again.', { reply: [load('release'), bash(RELEASE), bash(REVISED), 'Done.'] })
  expect(await listed(second, 'version 2 waits')).toContain('uses: 2, succeeded: 1, failed: 1')
  expect(await second.command('/persona skills show release')).toContain(`- ${RELEASE}\n+ ${REVISED}`)
  expect(await resultOf(second, 'Load it.', load('release'))).toContain(RELEASE)
  await second.command('/persona skills accept')
  expect(await resultOf(second, 'Load it.', load('release'))).toContain(REVISED)

  await second.command('/persona skills rollback release')
  expect(await resultOf(second, 'Load it.', load('release'))).toContain(RELEASE)

  await second.command('/persona off')
  expect(await catalogOf(second)).not.toContain('release')
  expect(await catalogOf(await dsh.session({ cwd }))).toContain('release')
}

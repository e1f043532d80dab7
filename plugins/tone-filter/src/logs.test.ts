import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { openLog } from '@persona-core/store'
import { expect, it, onTestFinished } from 'vitest'
import { openToneLogs } from './logs.ts'

it("files a moved workspace's entries under its new folder, in their order", async () => {
  const folder = mkdtempSync(join(tmpdir(), 'tone-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const logs = openToneLogs({ now: () => 0, log: (path, format) => openLog(join(folder, path), format) })
  for (const workspace of ['/old', '/other', '/new']) {
    const situation = { session: { id: 's', workspace }, turn: 1 }
    await logs.addChanges(situation, [{ before: '私', after: '僕', rules: ['pronoun'] }], '私')
    await logs.addScore(situation, 1)
  }

  await logs.moveWorkspace({ from: '/old', to: '/new' })
  for (const entries of [logs.changes(), logs.scores()])
    expect(entries.map(({ workspace }) => workspace)).toEqual(['/new', '/other', '/new'])
})

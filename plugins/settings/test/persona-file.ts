import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { openDocument, openLog } from '@persona-core/store'
import * as v from 'valibot'
import { onTestFinished } from 'vitest'
import { createPersonaFile } from '../../persona-state/src/persona/index.ts'

/** The service's own persona file in a scratch folder, for testing the page's actions without a page. */
export async function openPersonaFile(text) {
  const dataDir = mkdtempSync(join(tmpdir(), 'persona-settings-'))
  const save = (saved) => writeFileSync(join(dataDir, 'persona.yaml'), saved)
  if (text) save(text)
  const pending = []
  const around = {
    dataDir,
    now: Date.now,
    document: (path, format) => openDocument(join(dataDir, path), format),
    log: (path, format) => openLog(join(dataDir, path), format),
    defer: (_, work) => pending.push(work),
  }
  const { file } = createPersonaFile(around, { language: 'en' })
  await Promise.all(pending)
  onTestFinished(() => Promise.all(pending).then(() => rmSync(dataDir, { recursive: true })))
  return { file, save }
}

export function call(actions, name, input = {}) {
  const action = actions.find((candidate) => candidate.name === name)
  return action.run(v.parse(action.input, input), { source: 'page' })
}

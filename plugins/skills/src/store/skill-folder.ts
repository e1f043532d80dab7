// One skill's folder. SKILL.md is what is served, and history.json beside it holds versions and counts.
import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { openDocument, readText, stampOf, withLock, writeAtomic } from '@persona-core/store'
import { skillFileMessages } from '../languages/skill-file-messages.ts'
import { currentVersion, EMPTY_HISTORY, History, VERSIONS_KEPT, withUserText } from './history.ts'
import type { Skill, SkillId } from './skill.ts'
import { MAX_SKILL_BYTES, parseSkillFile, type SkillFile } from './skill-file.ts'

export const SKILL_FILE = 'SKILL.md'
export const HISTORY_FILE = 'history.json'

export const HISTORY_FORMAT = {
  version: 1,
  schema: History,
  initial: EMPTY_HISTORY,
  // Twice the texts themselves leaves room for JSON's escapes and for the evidence.
  maxBytes: 2 * VERSIONS_KEPT * MAX_SKILL_BYTES,
}

/** Differs whenever `readSkill` might give something else. */
export function stampOfSkill(folder: string): string {
  return [folder, join(folder, SKILL_FILE), join(folder, HISTORY_FILE)].map(stampOf).join()
}

/** Where names heed case, `skill.md` would otherwise be passed over without a word. */
function refuseMisnamedFile(folder: string): void {
  const misnamed = existsSync(folder) && readdirSync(folder).find((name) => /^skill\.md/i.test(name))
  if (misnamed) throw new Error(skillFileMessages().misnamed(misnamed, SKILL_FILE))
}

/** Never throws: what cannot be read becomes the skill's `problem`. */
export function readSkill(id: SkillId, folder: string, now: number): Skill {
  const path = join(folder, SKILL_FILE)
  const stored = openDocument(join(folder, HISTORY_FILE), HISTORY_FORMAT)
  let history = stored.read()
  let problem = stored.problem() && join(folder, stored.problem() ?? '')
  let file: SkillFile | undefined
  try {
    const text = readText(path, MAX_SKILL_BYTES)
    history = withUserText(history, text, now)
    if (text === undefined) refuseMisnamedFile(folder)
    else file = parseSkillFile(text, id.name)
  } catch (error) {
    problem = `${path}, ${(error as Error).message}`
  }
  return { workspace: id.workspace, name: id.name, folder, history, file, problem }
}

/** The history is written first, so that a crash between the two writes loses no text. */
export async function writeSkill({ folder, history: before }: Skill, history: History): Promise<void> {
  const path = join(folder, SKILL_FILE)
  const text = currentVersion(history)?.text
  const isRewritten = text !== undefined && text !== currentVersion(before)?.text
  // A file that cannot even be read as text has no copy in the history, so this throws before it is lost.
  if (isRewritten) readText(path, MAX_SKILL_BYTES)
  await openDocument(join(folder, HISTORY_FILE), HISTORY_FORMAT).update(() => history)
  if (isRewritten) await withLock(path, () => writeAtomic(path, text))
}

// A skill as the library gives it, and the questions that the other parts ask about one.
import { currentVersion, type History, proposalOf } from './history.ts'
import { parseSkillFile, type SkillFile } from './skill-file.ts'

/** A workspace's path, or null for everywhere. */
export type Scope = string | null

export interface SkillId {
  readonly workspace: Scope
  readonly name: string
}

export interface Skill extends SkillId {
  readonly folder: string
  /** Its version in use is what SKILL.md holds, also when that was written by hand a moment ago. */
  readonly history: History
  /** Absent while SKILL.md is missing or broken. */
  readonly file: SkillFile | undefined
  /** Why one of its files cannot be used, with the file's path. */
  readonly problem: string | undefined
}

export type ActiveSkill = Skill & { readonly file: SkillFile }

/** A `dormant` skill has only earlier versions: it was rejected, or its SKILL.md was deleted by hand. */
export type SkillState = 'active' | 'disabled' | 'proposed' | 'dormant' | 'broken'

const DAY_MS = 24 * 60 * 60 * 1000

export function stateOf({ problem, file, history }: Skill): SkillState {
  if (problem) return 'broken'
  if (file) return history.disabled ? 'disabled' : 'active'
  return proposalOf(history) ? 'proposed' : 'dormant'
}

export function isActive(skill: Skill): skill is ActiveSkill {
  return stateOf(skill) === 'active'
}

/** She may propose a version of a skill that she wrote, and of one that has no file yet. */
export function isRevisable({ problem, file, history }: Skill): boolean {
  return !problem && (history.learned || !file)
}

/** The text of the version that waits, else of the one in use, else of the last that there was. */
export function latestTextOf({ history }: Skill): string {
  return (proposalOf(history) ?? currentVersion(history) ?? history.versions.at(-1))?.text ?? ''
}

/** Empty when neither its file nor its latest version can be read. */
export function descriptionOf(skill: Skill): string {
  try {
    return (skill.file ?? parseSkillFile(latestTextOf(skill), skill.name)).frontMatter.description
  } catch {
    return ''
  }
}

/** When it was last used, or last chosen by the user. */
export function lastWantedAt({ history }: Skill): number {
  return Math.max(history.uses.lastAt ?? 0, history.chosenAt ?? 0)
}

export function isUnused(skill: Skill, now: number, afterDays: number): boolean {
  return isActive(skill) && skill.history.learned && now - lastWantedAt(skill) >= afterDays * DAY_MS
}

/** One active skill for each name. The user's own wins over a learned one, and otherwise the first in the list. */
export function servedAmong(skills: readonly Skill[]): ActiveSkill[] {
  const ownFirst = skills.filter(isActive).sort((a, b) => +a.history.learned - +b.history.learned)
  return ownFirst.filter((skill) => skill === ownFirst.find(({ name }) => name === skill.name))
}

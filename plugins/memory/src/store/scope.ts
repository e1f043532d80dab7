// Which kind a text is when it comes without one, and where a memory applies.
import { existsSync } from 'node:fs'
import { basename, join } from 'node:path'
import { fold } from '@persona-core/text'
import { matcherFor } from '../search/word-lists.ts'
import { CONTENT_WORD_WEIGHT, weightedWordsOf, weightFound, weightOf } from '../search/words.ts'
import { isPersonalKind, isProject, type Kind, type Memory } from './memory.ts'
import { isNaming } from './similarity.ts'
import {
  asksToRemind,
  saysEverywhere,
  saysHere,
  soundsLikeRule,
  soundsLikeWork,
  speaksOfUser,
} from './wording.ts'

const sensitive = matcherFor('sensitive')

/** Where something was said. */
export interface Place {
  readonly workspace: string
  readonly confidential: boolean
}

export const SCOPES = ['here', 'everywhere'] as const
export type Scope = (typeof SCOPES)[number]

function namesProject(text: string, workspace: string): boolean {
  const name = weightedWordsOf(isProject(workspace) ? basename(workspace) : '')
  return weightOf(name) >= CONTENT_WORD_WEIGHT && weightFound(name, weightedWordsOf(text)) === weightOf(name)
}

/** `scripts/deploy.sh`. A bare `README.md` is in every project, so it says nothing of this one. */
const RELATIVE_PATH = /(?<![\w/.~-])(?:\.\/)?[\w.-]*\w(?:\/[\w.-]*\w)+/g

const namesFileOf = (text: string, workspace: string): boolean =>
  isProject(workspace) && (text.match(RELATIVE_PATH) ?? []).some((path) => existsSync(join(workspace, path)))

export const touchesWork = (text: string, workspace: string): boolean =>
  soundsLikeWork(text) || namesProject(text, workspace)

/** For text that comes without a kind. In doubt it is the project's, and so stays there. */
export function guessKind(text: string, { workspace }: Place): Kind {
  if (asksToRemind(text)) return 'plan'
  if (soundsLikeRule(text) && !isNaming(text)) return 'rule'
  return speaksOfUser(text) && !touchesWork(text, workspace) ? 'user' : 'project'
}

/** The scope that some words state, as "in every repo" does. Words that name both state neither. */
export function scopeStatedIn(words: string): Scope | undefined {
  if (saysEverywhere(words) === saysHere(words)) return undefined
  return saysHere(words) ? 'here' : 'everywhere'
}

/** The workspace that a memory stays in, or nothing if it follows the user everywhere. */
export function workspaceFor(
  { kind, text, remind }: Pick<Memory, 'kind' | 'text' | 'remind'>,
  { workspace, confidential }: Place,
  stated?: Scope,
): string | undefined {
  // A reminder about "this repo" is still wanted in the others.
  const scope = stated ?? (remind ? 'everywhere' : scopeStatedIn(text))
  if (confidential || scope === 'here') return workspace
  if (scope === 'everywhere') return undefined
  // How the user likes to work holds in every project, unless it names this one or one of its files.
  if (kind === 'rule')
    return namesProject(text, workspace) || namesFileOf(text, workspace) ? workspace : undefined
  return !isPersonalKind(kind) || touchesWork(text, workspace) ? workspace : undefined
}

/** Health, job hunting, money or family. */
export const soundsSensitive = (text: string): boolean => sensitive.test(fold(text))

import { basename } from 'node:path'
import { fold } from '@persona-core/text'
import { CONTENT_WORD_WEIGHT, weightedWordsOf, weightFound, weightOf } from '../search/words.ts'
import { isPersonalKind, isProject, type Kind, type Memory } from '../store/memory.ts'
import { matcherFor } from '../words/index.ts'

const personal = matcherFor('personal')
const work = matcherFor('work')
const sensitive = matcherFor('sensitive')

const CODE_OR_PATH = /`|:\/\/|(?:^|\s)[.~]?\/\w|\w\/[\w-]+[./]\w/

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

export const touchesWork = (text: string, workspace: string): boolean =>
  CODE_OR_PATH.test(text) || work.test(fold(text)) || namesProject(text, workspace)

/** For text that comes without a kind. In doubt it is the project's, and so stays there. */
export function guessKind(text: string, { workspace }: Place): Kind {
  return personal.test(fold(text)) && !touchesWork(text, workspace) ? 'user' : 'project'
}

/** The workspace that a memory stays in, or nothing if it follows the user everywhere. */
export function workspaceFor(
  { kind, text, remind }: Pick<Memory, 'kind' | 'text' | 'remind'>,
  { workspace, confidential }: Place,
  stated?: Scope,
): string | undefined {
  if (confidential || stated === 'here') return workspace
  if (stated === 'everywhere' || remind) return undefined
  // How the user likes to work holds in every project, unless it names this one.
  if (kind === 'rule') return namesProject(text, workspace) ? workspace : undefined
  return !isPersonalKind(kind) || touchesWork(text, workspace) ? workspace : undefined
}

/** Health, job hunting, money or family. */
export const soundsSensitive = (text: string): boolean => sensitive.test(fold(text))

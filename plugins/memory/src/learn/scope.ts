import { basename } from 'node:path'
import { fold } from '@persona-core/text'
import { gistOf, TELLING, weightFound, weightOf } from '../search/words.ts'
import { isPersonal, isProject, type Kind } from '../store/memory.ts'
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

function touchesWork(text: string, workspace: string): boolean {
  if (CODE_OR_PATH.test(text) || work.test(fold(text))) return true
  const name = gistOf(isProject(workspace) ? basename(workspace) : '')
  return weightOf(name) >= TELLING && weightFound(name, gistOf(text)) === weightOf(name)
}

/** For text that comes without a kind. In doubt it is the project's, and so stays there. */
export function guessKind(text: string, { workspace }: Place): Kind {
  return personal.test(fold(text)) && !touchesWork(text, workspace) ? 'user' : 'project'
}

/** The workspace that a memory stays in, or nothing if it follows the user everywhere. */
export function scopeOf(kind: Kind, text: string, { workspace, confidential }: Place): string | undefined {
  return confidential || !isPersonal({ kind }) || touchesWork(text, workspace) ? workspace : undefined
}

/** Health, job hunting, money or family. */
export const soundsSensitive = (text: string): boolean => sensitive.test(fold(text))

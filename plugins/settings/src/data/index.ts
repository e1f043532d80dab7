import type { Action, PersonaState } from 'dsh-persona-core-state'
import { backupActions } from './backup.ts'
import { eraseAction } from './erase.ts'
import { mergeAction } from './merge.ts'
import { restoreAction } from './restore.ts'

/** Backup, restore, merge and erasure. They work on files and on the contract, and so know no layer. */
export function dataActions(service: PersonaState): Action[] {
  return [...backupActions(service), restoreAction(service), mergeAction(service), eraseAction(service)]
}

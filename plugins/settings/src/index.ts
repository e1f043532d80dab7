import type { Context } from '@deepseek-ai/cordis'
import { dataActions } from './data/index.ts'
import { rowsAction } from './rows.ts'

export const name = 'persona-core-settings'
export const inject = ['personaState']

export function apply(ctx: Context): void {
  ctx.personaState.join({ name: 'settings', actions: [...dataActions(ctx.personaState), rowsAction(ctx)] })
}

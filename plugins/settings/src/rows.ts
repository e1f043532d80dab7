import type { Context } from '@deepseek-ai/cordis'
import type { Action } from 'dsh-persona-core-state'
import * as v from 'valibot'

export interface Row {
  readonly id: string
  readonly layer: string
  readonly disabled: boolean
}

interface Loader {
  entries(): Iterable<{ readonly disabled: boolean; readonly options: { readonly id: string } }>
}

/** Lists the installed layers. Only the host's loader knows of those that are switched off. */
export function rowsAction(ctx: Context): Action<object, Row[]> {
  return {
    name: 'rows',
    input: v.object({}),
    run() {
      const loader: Loader | undefined = ctx.get('loader')
      return [...(loader?.entries() ?? [])].flatMap(({ disabled, options: { id } }) => {
        const layer = /^persona-core-(?!state$)(.+)/.exec(id)?.[1]
        return layer ? [{ id, layer, disabled }] : []
      })
    },
  }
}

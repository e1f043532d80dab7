import type { Action } from 'dsh-persona-core-state'
import * as v from 'valibot'
import { doctor } from '../health.ts'
import type { MemoryRuntime } from '../runtime.ts'
import { Id } from '../store/format.ts'
import { appliesIn } from '../store/memory.ts'
import type { Listed, Listing, Overview } from './api.ts'
import { lookUp } from './forget.ts'
import { detailOf, Filter, lineOf, list, listed } from './listing.ts'

const MOST_VERSIONS = 20

export function browsingActions(runtime: MemoryRuntime): Action[] {
  const { file, learning } = runtime

  async function history(id: string): Promise<Listed[]> {
    const store = await file.read()
    const memory = lookUp(store, id)
    return [memory, ...store.historyOf(memory).slice(0, MOST_VERSIONS)].map((version) =>
      listed(store, version),
    )
  }

  const listing = {
    name: 'memory.list',
    input: Filter,
    async run(filter, { source, session, cwd }) {
      const store = await file.read()
      if (source === 'page') return list(store, filter)
      // dsh logs a command's output with the session, where another workspace's facts do not belong.
      const here = session?.workspace ?? cwd
      if (!store.get(filter.query)) return list(store, filter, here)
      const memories = (await history(filter.query)).filter((memory) => appliesIn(memory, here))
      return { total: memories.length, memories, detailed: true }
    },
    command: {
      name: 'memories',
      arguments: '[query | id | --superseded]',
      summary: 'List or search her memories, or show one with its source and history',
      parse: (rest) =>
        rest.startsWith('--superseded') ? { show: 'superseded', query: rest.slice(12) } : { query: rest },
      format({ total, memories, detailed }) {
        if (total === 0) return 'No memories found.'
        const more =
          total > memories.length
            ? [`… and ${total - memories.length} more. Search to narrow them down.`]
            : []
        return [...memories.map(detailed ? detailOf : lineOf), ...more].join('\n')
      },
    },
  } satisfies Action<Filter, Listing & { detailed?: boolean }>

  const versions = {
    name: 'memory.history',
    input: v.object({ id: Id }),
    run: async ({ id }) => (await history(id)).slice(1),
  } satisfies Action<{ id: string }, Listed[]>

  const overview = {
    name: 'memory.overview',
    input: v.object({}),
    async run() {
      const current = (await file.read()).current()
      const workspaces = [...new Set(current.flatMap(({ workspace }) => workspace ?? []))].sort()
      return {
        count: current.length,
        learning: learning.status(),
        workspaces,
        warnings: (await doctor(runtime)).warnings,
      }
    },
  } satisfies Action<object, Overview>

  const pause = {
    name: 'memory.learning',
    input: v.object({ on: v.optional(v.boolean()) }),
    async run({ on }) {
      if (on !== undefined) await learning.pause(!on)
      return learning.status()
    },
    command: {
      name: 'learning',
      arguments: '[on | off]',
      summary: 'Pause or resume remembering from conversation',
      parse(rest) {
        if (!/^(on|off|)$/.test(rest)) throw new Error('Use /persona learning on, or /persona learning off.')
        return rest ? { on: rest === 'on' } : {}
      },
      format: (status) =>
        ({
          on: 'She remembers from conversation by herself.',
          paused: 'Learning is paused. She keeps only what is saved by /persona remember or by her tool.',
          off: 'Learning is switched off by `capture: false` in the memory row’s config.',
        })[status],
    },
  } satisfies Action<{ on?: boolean }, Overview['learning']>

  return [listing, versions, overview, pause]
}

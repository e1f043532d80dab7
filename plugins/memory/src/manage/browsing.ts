// The actions that show memories, and the page's switch for learning.

import { setImmediate as yieldToEventLoop } from 'node:timers/promises'
import type { Action, Caller } from 'dsh-persona-core-state'
import * as v from 'valibot'
import { doctor } from '../health.ts'
import { messages } from '../languages/messages.ts'
import type { MemoryRuntime } from '../runtime.ts'
import { MemoryStore } from '../store/memory-store.ts'
import type { Listed, Listing, Overview } from './api.ts'
import { detailOf, Filter, lineOf, list, listed } from './listing.ts'
import { ById, lookUp } from './saving.ts'
import { listableTo } from './visibility.ts'

/** A memory that is corrected daily must not fill the screen with its history. */
const MOST_VERSIONS = 20
/** A turn that arrives while a search waits for the index waits this long at most. */
const INDEXING_SLICE_MS = 5

type Answer = Listing & { readonly detailed?: boolean }

/** `--superseded tea` and `--rules` narrow the list. */
function parseFilter(rest: string): object {
  const [, flag, query] = /^(?:--(superseded|observations|reminders|rules)\b)?(.*)$/s.exec(rest) as string[]
  return flag === 'rules' ? { kind: 'rule', query } : { show: flag, query }
}

function describeListing({ total, memories, detailed, capped, discreet }: Answer): string {
  const words = messages().listing
  return [
    ...memories.map(detailed ? detailOf : lineOf),
    total === 0 && words.none,
    total > memories.length && words.more(total - memories.length),
    capped && words.capped(total),
    discreet && words.discreet,
  ]
    .filter(Boolean)
    .join('\n')
}

export function browsingActions(runtime: MemoryRuntime): Action[] {
  const { state, file, learning } = runtime

  function versionsOf(store: MemoryStore, id: string, caller: Caller): Listed[] {
    const memory = lookUp(store, id)
    return [memory, ...store.historyOf(memory).slice(0, MOST_VERSIONS)]
      .filter(listableTo(state, caller))
      .map((version) => listed(store, version))
  }

  const listing = {
    name: 'memory.list',
    input: Filter,
    async run(filter, caller) {
      const store = await file.read()
      // A turn may make do with a partial index, but the user must find what they have just imported.
      if (filter.query) while (!store.index.build(INDEXING_SLICE_MS)) await yieldToEventLoop()
      const discreet =
        !state.policy.allows({ use: 'show', what: { personal: true }, to: caller }) || undefined
      if (caller.source === 'page' || !store.get(filter.query))
        return { ...list(store, filter, listableTo(state, caller)), discreet }
      const memories = versionsOf(store, filter.query, caller)
      return { total: memories.length, memories, detailed: true, discreet }
    },
    command: {
      name: 'memories',
      arguments: '[query | id | --rules | --reminders | --observations | --superseded]',
      get summary() {
        return messages().summaries.memories
      },
      parse: parseFilter,
      format: describeListing,
    },
  } satisfies Action<Filter, Answer>

  const history = {
    name: 'memory.history',
    input: ById,
    run: async ({ id }, caller) =>
      versionsOf(await file.read(), id, caller).filter((version) => version.id !== id),
  } satisfies Action<{ id: string }, Listed[]>

  const overview = {
    name: 'memory.overview',
    input: v.object({}),
    async run(_input, caller) {
      // The tab has to open on a file that is past its limit, since wiping it is done from there.
      const isPastLimit = await file.isPastLimit()
      const store = isPastLimit ? new MemoryStore() : await file.read()
      const current = store.current()
      const workspaces = [...new Set(current.flatMap(({ workspace }) => workspace ?? []))]
        .filter((workspace) => state.policy.allows({ use: 'show', what: { workspace }, to: caller }))
        .sort()
      return {
        count: current.length,
        stored: isPastLimit || store.all.length > 0,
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
  } satisfies Action<{ on?: boolean }, Overview['learning']>

  return [listing, history, overview, pause]
}

// The actions that erase memories.

import type { Action, Caller } from 'dsh-persona-core-state'
import * as v from 'valibot'
import { messages } from '../languages/messages.ts'
import type { MemoryRuntime } from '../runtime.ts'
import { copiesOf } from '../store/copies.ts'
import type { Consequences } from './api.ts'
import { consequencesOf, describeConsequences, describeCopies, forget, wipe } from './forget.ts'
import { ById, parseId } from './saving.ts'

interface Wiped {
  readonly confirmed: boolean
  readonly count: number
  readonly copies: readonly string[]
}

export function erasingActions(runtime: MemoryRuntime): Action[] {
  const { state, file } = runtime

  async function consequencesFor(id: string, caller: Caller): Promise<Consequences> {
    const consequences = await consequencesOf(runtime, { ids: [id] })
    // Another layer's words may quote what it holds, such as the name of an anniversary.
    const mayQuote = state.policy.allows({ use: 'show', what: { personal: true }, to: caller })
    if (mayQuote || consequences.elsewhere.length === 0) return consequences
    return { ...consequences, elsewhere: [messages().erasing.unnamed] }
  }

  const preview = {
    name: 'memory.consequences',
    input: ById,
    run: ({ id }, caller) => consequencesFor(id, caller),
  } satisfies Action<{ id: string }, Consequences>

  const forgetting = {
    name: 'memory.forget',
    input: ById,
    run: ({ id }) => forget(runtime, { ids: [id] }).then(() => id),
  } satisfies Action<{ id: string }, string>

  /** It acts at once, and says afterwards what else went and what is left. */
  const forgettingAtOnce = {
    name: 'memory.forget-and-report',
    input: ById,
    async run({ id }, caller) {
      const consequences = await consequencesFor(id, caller)
      return { id, ...consequences, copies: await forget(runtime, { ids: [id] }) }
    },
    command: {
      name: 'forget',
      arguments: '<id>',
      get summary() {
        return messages().summaries.forget
      },
      parse: parseId,
      format: (result) =>
        [
          `${messages().erasing.forgot(result.id)} ${messages().erasing.notErased}`,
          ...describeConsequences(result),
        ].join('\n'),
    },
  } satisfies Action<{ id: string }, Consequences & { id: string }>

  const previewWipe = async () => ({
    count: (await file.isPastLimit()) ? 0 : (await file.read()).current().length,
    copies: await copiesOf(file.path),
  })

  const wiping = {
    name: 'memory.wipe',
    input: v.object({ confirmed: v.boolean() }),
    run: async ({ confirmed }) => ({ confirmed, ...(await (confirmed ? wipe(runtime) : previewWipe())) }),
    command: {
      name: 'wipe',
      get summary() {
        return messages().summaries.wipe
      },
      parse: (rest) => ({ confirmed: rest === 'confirm' }),
      format({ confirmed, count, copies }) {
        const words = messages().erasing
        const counted = count > 0 ? ` (${count})` : ''
        const outcome = confirmed ? `${words.wiped(counted)} ${words.notErased}` : words.confirmWipe(counted)
        return [outcome, ...describeCopies(copies)].join('\n')
      },
    },
  } satisfies Action<{ confirmed: boolean }, Wiped>

  return [preview, forgetting, forgettingAtOnce, wiping]
}

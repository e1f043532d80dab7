import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-commands'
import { perform, runCommand } from '../actions/dispatch.ts'
import type { Caller } from '../contract/index.ts'
import { messageOf } from '../doctor/failures.ts'
import type { Parts } from '../parts.ts'
import type { Tab } from '../turn/tabs.ts'
import { serveActions } from './rpc.ts'

/** Offers every layer's actions as `/persona` and to the page. */
export function offerActions(ctx: Context, { registry, tabs }: Parts): void {
  const actions = () => registry.all().flatMap((layer) => layer.actions ?? [])
  const callerAt = (source: Caller['source'], tab: Tab | undefined): Caller => ({
    source,
    session: tab && tabs.conversation(tab),
    cwd: tab?.cwd ?? process.cwd(),
  })

  ctx.inject(['commands'], ({ commands }) => {
    commands.register({
      name: 'persona',
      description: 'Your persona: status, preview, doctor, on, off, help',
      input: { hint: 'status | preview | doctor | on | off | help' },
      recordInput: false,
      handler: ({ agent, rawInput }) =>
        runCommand(actions(), rawInput, callerAt('command', tabs.of(agent.session))).then(
          (text) => ({ kind: 'success', text }),
          (error) => ({ kind: 'error', text: messageOf(error) }),
        ),
    })
  })

  serveActions(ctx, async (name, input, sessionId) => {
    const action = actions().find((candidate) => candidate.name === name)
    if (!action) throw new Error('The layer that does this is not on.')
    return perform(action, input, callerAt('page', sessionId ? tabs.find(sessionId) : undefined))
  })
}

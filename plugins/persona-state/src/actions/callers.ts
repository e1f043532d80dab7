import type { Session } from '@deepseek-ai/dsh-session'
import { ownLanguage } from '@persona-core/schema'
import { supportedLanguage } from '@persona-core/text'
import { inLanguage } from '@persona-core/text/messages'
import type { Caller, Persona, Policy } from '../contract/index.ts'
import type { PageCall } from '../host/rpc.ts'
import { commandMessages } from '../languages/command-messages.ts'
import type { Registry } from '../layers/registry.ts'
import { messageOf } from '../runtime/failures.ts'
import type { SessionState, Sessions } from '../sessions/sessions.ts'
import { perform, runCommand } from './dispatch.ts'

interface Dependencies {
  readonly registry: Registry
  readonly sessions: Sessions
  readonly workspaces: { catchUp(): Promise<unknown> }
  readonly policy: Policy
  readonly switches: { isDiscreet(): boolean }
  persona(): Persona
}

/** Works out who is calling, from where and in which language, for `/persona` and for the page. */
export function createCallHandlers({
  registry,
  sessions,
  workspaces,
  policy,
  switches,
  persona,
}: Dependencies) {
  async function callerAt(source: Caller['source'], state: SessionState | undefined, pageLanguage?: string) {
    // The session's folder may just have been found to have moved.
    await workspaces.catchUp()
    return {
      source,
      session: state && sessions.conversation(state),
      cwd: state?.location.cwd ?? process.cwd(),
      language: supportedLanguage(pageLanguage ?? ownLanguage(persona())) ?? 'en',
    } satisfies Caller
  }

  return {
    async onCommand(line: string, session: Session): Promise<string> {
      const state = sessions.of(session)
      const caller = await callerAt('command', state)
      function keepAnswer(text: string, isError: boolean) {
        const number = (state.commandAnswer?.number ?? 0) + 1
        state.commandAnswer = { number, text, isError, wasDiscreet: switches.isDiscreet() }
      }
      try {
        const text = await inLanguage(caller.language, () => runCommand(registry.all(), line, caller, policy))
        keepAnswer(text, false)
        return text
      } catch (error) {
        keepAnswer(messageOf(error), true)
        throw error
      }
    },

    async onPageCall({ name, input, sessionId, revealed, language }: PageCall): Promise<unknown> {
      const caller = await callerAt('page', sessionId ? sessions.find(sessionId) : undefined, language)
      return inLanguage(caller.language, () => {
        const action = registry.actions().find((candidate) => candidate.name === name)
        if (!action) throw new Error(commandMessages().layerOff)
        return perform(action, input, { ...caller, revealed }, policy)
      })
    },
  }
}

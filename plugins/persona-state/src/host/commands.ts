import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-commands'
import type { Session } from '@deepseek-ai/dsh-session'

/** Registers `/persona`, where dsh has slash commands. A rejection is shown to the user as an error. */
export function serveCommand(ctx: Context, run: (line: string, session: Session) => Promise<string>): void {
  ctx.inject(['commands'], ({ commands }) => {
    commands.register({
      name: 'persona',
      description: 'Your persona: status, preview, doctor, on, off, help',
      input: { hint: 'status | preview | doctor | on | off | help' },
      recordInput: false,
      handler: ({ agent, rawInput }) =>
        run(rawInput, agent.session).then(
          (text) => ({ kind: 'success', text }),
          (error) => ({ kind: 'error', text: error instanceof Error ? error.message : String(error) }),
        ),
    })
  })
}

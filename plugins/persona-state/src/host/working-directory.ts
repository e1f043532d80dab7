import type { Context } from '@deepseek-ai/cordis'
import type { Session } from '@deepseek-ai/dsh-session'

/** `workingDirectory` in 0.2, where the model can move a session to another folder. 0.1 has no such service. */
interface WorkingDirectories {
  get(session: Session): string
}

export const startingDirectoryOf = (session: Session) => session.header.cwd ?? process.cwd()

export function workingDirectoryOf(ctx: Context, session: Session): string {
  const directories: WorkingDirectories | undefined = ctx.get('workingDirectory')
  return directories?.get(session) ?? startingDirectoryOf(session)
}

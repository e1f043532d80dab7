// What the layer asks of dsh directly. Each of these services may be missing.
import { existsSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-agent'
import type { SessionId } from '@deepseek-ai/dsh-session'
import type { SkillSummary } from '@deepseek-ai/dsh-skill'

/** Our name in dsh's skill registry. */
export const PROVIDER = 'persona-core'

/** The checkout that holds a folder, where dsh looks for a project's skills. A worktree is one of its own. */
export function checkoutOf(folder: string): string {
  for (let parent = folder; parent !== dirname(parent); parent = dirname(parent))
    if (existsSync(join(parent, '.git'))) return parent
  return folder
}

export function createHost(ctx: Context) {
  const agentOf = (sessionId: string | undefined) => ctx.get('agents')?.get(sessionId as SessionId)

  return {
    hasSkillService: () => ctx.get('skills') !== undefined,

    /** The skills that dsh has from other sources. In the Web app only an agent's view includes those on disk. */
    async otherSkills(workspace: string | null, sessionId?: string): Promise<SkillSummary[]> {
      const scope = agentOf(sessionId) ?? ctx.get('agents')?.list()[0]
      const skills = await ctx.get('skills')?.list({ cwd: workspace ?? undefined, scope })
      return skills?.filter(({ provider }) => provider !== PROVIDER) ?? []
    },

    /** Where a session's commands run, relative to its checkout. Nothing at the checkout's root. */
    subfolderOf(sessionId: string): string | undefined {
      const cwd = agentOf(sessionId)?.session.header.cwd
      return (cwd && relative(checkoutOf(cwd), cwd)) || undefined
    },
  }
}

export type Host = ReturnType<typeof createHost>

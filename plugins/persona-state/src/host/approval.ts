import type { Context } from '@deepseek-ai/cordis'
import type { Approval, RunningTool } from '../contract/index.ts'

/** The part of the host's `approval` service that is used here. */
interface ApprovalService {
  readonly config: { readonly policy?: string }
  overrideOf(session: unknown): string | undefined
  request(question: Omit<RunningTool, 'name'> & { toolName: string; reason: string }): Promise<string>
}

export async function askApproval(ctx: Context, tool: RunningTool, reason: string): Promise<Approval> {
  const { agent, name: toolName, callId, signal } = tool
  const approval = ctx.get('approval') as ApprovalService | undefined
  if (!approval || !agent) return 'unavailable'
  // Under this policy the host answers "rejected" without asking anyone, which is no person's rejection.
  if ((approval.overrideOf(agent.session) ?? approval.config.policy) === 'never') return 'unavailable'
  const outcome = await approval.request({ agent, toolName, callId, reason, signal })
  if (outcome === 'allowed-once') return 'allowed'
  return outcome === 'unavailable' || outcome === 'cancelled' ? outcome : 'declined'
}

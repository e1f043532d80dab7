// The tool through which the user's words reach the layer: "save that as a skill", "yes, keep it".
import { defineTool, type ToolDefinition, type ToolExecution } from '@deepseek-ai/dsh-tools'
import type { Conversation } from 'dsh-persona-core-state'
import type { Runtime } from '../runtime.ts'
import { proposalOf } from '../store/history.ts'
import { accept, reject } from './operations.ts'

export const TOOL = 'persona_skill'

interface Request {
  readonly action: 'learn' | 'accept' | 'reject'
  readonly quote: string
  readonly name?: string
}

async function answerProposal(
  runtime: Runtime,
  request: Request,
  session: Conversation,
  execution: ToolExecution,
) {
  const { state, library } = runtime
  const { action, quote, name } = request
  const waiting = library.visibleFrom(session.workspace).filter(({ history }) => proposalOf(history))
  const [skill, another] = waiting.filter((each) => !name || each.name === name)
  const proposal = skill && proposalOf(skill.history)
  if (!proposal || (another && !name))
    throw new Error(
      `Name a skill that waits for approval: ${waiting.map((each) => each.name).join(', ') || 'none does'}.`,
    )

  const isUsersWord = state.policy.userSaid(session.id, quote)
  const byCommand = `Nothing changed. Tell the user to run /persona skills ${action} ${skill.name}.`
  if (action === 'reject')
    return isUsersWord ? reject(runtime, skill, proposal.number).then(() => 'Rejected.') : byCommand

  // The user must see everything that they approve, so the whole text is in the question.
  const outcome = await state.askApproval(execution, `Keep this skill?\n\n${proposal.text}`)
  // Without a prompt, the quote alone decides. It must name the skill, or any sentence of the user's would do.
  if (outcome === 'unavailable' && !(isUsersWord && namesSkill(quote, skill.name))) return byCommand
  if (outcome !== 'unavailable' && outcome !== 'allowed')
    return 'The user did not approve it. Nothing changed.'
  await accept(runtime, skill, proposal.number)
  return 'Accepted.'
}

/** A skill is named after its task, so the request for that task holds the name too, but not the word "skill". */
function namesSkill(quote: string, name: string): boolean {
  const words = quote.toLowerCase()
  return words.includes(name) && /skill|スキル|技能/.test(words)
}

export function skillTool(runtime: Runtime): ToolDefinition {
  const { state, sessions } = runtime

  async function run(request: Request, execution: ToolExecution): Promise<string> {
    const situation = execution.agent && state.situation(execution.agent.id)
    if (!situation) throw new Error('Skills cannot be changed from here.')
    const { session } = situation
    // Someone who may be a guest can ask for a proposal, but cannot answer one.
    const what = { workspace: session.workspace, personal: request.action !== 'learn' }
    if (!state.policy.allows({ use: 'learn', what, from: situation, asked: true }))
      return 'Nothing changed. The user can do this with /persona skills.'
    if (request.action !== 'learn') return answerProposal(runtime, request, session, execution)

    if (!state.policy.userSaid(session.id, request.quote))
      throw new Error("The quote must be the user's own request, word for word.")
    sessions.of(session.id).learningRequested = true
    return "A skill will be drafted from this session's latest work as this turn ends. The user finds it under /persona skills."
  }

  return defineTool({
    name: TOOL,
    description:
      'Only when the user asks: learn a skill from the latest work, or accept or reject a proposed one.',
    parameters: {
      action: { type: 'string', required: true, enum: ['learn', 'accept', 'reject'] },
      quote: { type: 'string', required: true, description: 'Their exact words.' },
      name: { type: 'string' },
    },
    output: { schema: { type: 'string' }, render: (_input, text) => [{ type: 'text', text }] },
    execute: run,
  })
}

import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { UserMessage } from '@deepseek-ai/dsh-llm'
import type { Session, SessionEvent } from '@deepseek-ai/dsh-session'
import type {} from '@deepseek-ai/dsh-system-prompt'
import { createNotesMessage } from './messages.ts'

/** dsh's own identity and deployment persona come before, and its tool guidance after. */
const SECTION_ORDER = 10
const VARIABLE = 'persona_core'

/** One request to the model, just before it is made. */
export interface Step {
  readonly turn: number
  /** From 1. Every round of tool calls brings another. */
  readonly step: number
  /** What is about to enter the history. */
  readonly messages: readonly UserMessage[]
}

export interface StepChanges {
  readonly notes?: string
  /** dsh 0.2 keeps an earlier system prompt in the model's view unless it is told to start afresh. */
  readonly dropsEarlierPrompt?: boolean
}

/** What the service does at each point of dsh's agent loop. */
export interface AgentLoopHandlers {
  assemblePrompt(session: Session): { readonly section: string; readonly hiddenTools: readonly string[] }
  /** Ahead of the other plugins' listeners, such as the one that lists the skills. Never rejects. */
  prepareStep(session: Session): Promise<unknown> | undefined
  beforeStep(session: Session, step: Step): Promise<StepChanges>
  afterEvent(session: Session, event: SessionEvent): void
}

/** The part of the host's `tools` service that is used here. */
interface Tools {
  get(name: string): unknown
  restrict(filter: { deny: readonly string[] }): () => void
}

/** A restriction also takes a tool out of code mode's declarations, which filtering the request would not. */
function createToolHider(ctx: Context) {
  const restrictions = new WeakMap<Agent, { readonly names: string; lift(): void }>()
  const inForce = new Set<() => void>()
  ctx.effect(() => () => {
    for (const lift of inForce) lift()
  })

  return (agent: Agent, hidden: readonly string[]): void => {
    const earlier = restrictions.get(agent)
    if ((earlier?.names ?? '') === hidden.join()) return
    earlier?.lift()
    restrictions.delete(agent)
    const tools: Tools | undefined = agent.ctx.get('tools')
    const deny = hidden.filter((name) => tools?.get(name))
    if (!tools || deny.length === 0) return
    const lift = tools.restrict({ deny })
    inForce.add(lift)
    agent.ctx.effect(() => () => void inForce.delete(lift))
    restrictions.set(agent, { names: hidden.join(), lift })
  }
}

/** The only listeners on the host's turn. None of them lets an error of ours through. */
export function followAgentLoop(
  ctx: Context,
  handlers: AgentLoopHandlers,
  { notesFirst, report }: { notesFirst: boolean; report(error: unknown): void },
): void {
  const hideTools = createToolHider(ctx)

  function contained<T>(work: () => T): T | undefined {
    try {
      return work()
    } catch (error) {
      report(error)
      return undefined
    }
  }

  // Variables are resolved first in every assembly, so this is also the moment to decide which tools it lists.
  function sectionFor(agent: Agent): string {
    const { section, hiddenTools } = handlers.assemblePrompt(agent.session)
    hideTools(agent, hiddenTools)
    return section
  }

  // A section's own text is a template, in which a user's literal {{braces}} would fail the turn. A value is not.
  ctx.systemPrompt.variable(VARIABLE, ({ agent }) => (agent && contained(() => sectionFor(agent))) ?? '')
  ctx.systemPrompt.section({ name: 'persona-core', order: SECTION_ORDER, text: `{{${VARIABLE}}}` })

  ctx.on(
    'agent/pre-step',
    async ({ agent: { session }, signal, turn, step }, next) => {
      await contained(() => handlers.prepareStep(session))
      const decision = await next()
      if (decision.kind === 'reject' || signal.aborted) return decision
      try {
        const { messages } = decision
        const { notes, dropsEarlierPrompt } = await handlers.beforeStep(session, { turn, step, messages })
        const added = notes === undefined ? [] : [createNotesMessage(session, notes)]
        return {
          ...decision,
          messages: notesFirst ? [...added, ...messages] : [...messages, ...added],
          ...(dropsEarlierPrompt && { startsRequestSeries: true }),
        }
      } catch (error) {
        report(error)
        return decision
      }
    },
    // Outermost, so that compaction and every other listener have had their say.
    { prepend: true },
  )

  ctx.on('session/event', (session, event) => contained(() => handlers.afterEvent(session, event)))
}

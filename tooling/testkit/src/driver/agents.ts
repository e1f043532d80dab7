import { randomUUID } from 'node:crypto'
import type { Context } from '@deepseek-ai/cordis'
import {
  type Agent,
  type AgentHandle,
  type CreateAgentOptions,
  installModelSelection,
} from '@deepseek-ai/dsh-agent'
import type {} from '@deepseek-ai/dsh-agent-default-model'
import type {} from '@deepseek-ai/dsh-agent-presets'
import type { SessionId } from '@deepseek-ai/dsh-session'
import type {} from '@deepseek-ai/dsh-session-query'

/** The agents that a test opens, composed as the host's own apps compose them. */
export class Agents {
  readonly #ctx: Context
  readonly #handles = new Map<string, AgentHandle>()

  constructor(ctx: Context) {
    this.#ctx = ctx
  }

  get(id: string): Agent {
    const agent = this.#ctx.agents.get(id as SessionId)
    if (!agent) throw new Error(`session ${id} is not open`)
    return agent
  }

  read(id: string) {
    return this.#ctx.sessionQuery.readSession(id as SessionId)
  }

  async create(meta: CreateAgentOptions['meta'], seed?: object): Promise<string> {
    const { agentPreset, ...composition } = await this.#compose(meta?.agentPreset)
    const sessionId = `session-${randomUUID()}` as SessionId
    const header = { ...meta, ...(agentPreset && { agentPreset }) }
    return this.#hold(await this.#ctx.agents.create({ sessionId, meta: header, ...composition, ...seed }))
  }

  async resume(id: string): Promise<string> {
    const { session } = await this.read(id)
    const { agentOptions, setup } = await this.#compose(session.agentPreset)
    return this.#hold(await this.#ctx.agents.resume({ resumeSessionId: session.id, agentOptions, setup }))
  }

  /** As the Web UI forks: everything up to the last finished turn, under a new id. */
  async fork(id: string): Promise<string> {
    const { session, events } = await this.read(id)
    const length = events.findLastIndex((event) => event.type === 'turn/end') + 1
    const meta = { cwd: session.cwd, parentSession: session.id, agentPreset: session.agentPreset }
    if (!('isSeeded' in session))
      return this.create({ ...meta, seedLength: length }, { seed: events.slice(0, length) })
    const onlyInNewerHosts = '@deepseek-ai/dsh-session/fork'
    const { buildForkSeed } = await import(onlyInNewerHosts)
    const seeded = { ...meta, isSeeded: true }
    return this.create(seeded, { seed: buildForkSeed(events, length - 1), inheritedEventCount: length })
  }

  async close(id: string): Promise<void> {
    await this.#handles.get(id)?.dispose()
    this.#handles.delete(id)
  }

  async #hold(handle: AgentHandle): Promise<string> {
    this.#handles.set(handle.agent.id, handle)
    await handle.agent.whenIdle()
    return handle.agent.id
  }

  async #compose(preset?: string) {
    const presets = this.#ctx.get('agentPresets')
    const agentPreset = (await presets?.resolve(preset))?.id
    const current = this.#ctx.agentDefaultModel.currentSelection()
    const setup = async (agentCtx: Context) => {
      installModelSelection(agentCtx, { current, assembled: undefined })
      await presets?.mount(agentCtx, agentPreset)
    }
    return { agentPreset, agentOptions: { provider: current.provider, model: current.model }, setup }
  }
}

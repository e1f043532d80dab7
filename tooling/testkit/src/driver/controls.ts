import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/cordis-plugin-loader'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type {} from '@deepseek-ai/dsh-commands'
import type {} from '@deepseek-ai/dsh-goal'
import { createUserMessage } from '@deepseek-ai/dsh-llm'
import type { SubagentRun, SubagentStartRequest } from '@deepseek-ai/dsh-subagent'
import type { BirpcReturn } from 'birpc'
import { Agents } from './agents.ts'
import type { LoggedEvent, TestSide } from './protocol.ts'
import { watch } from './watch.ts'

export type Controls = ReturnType<typeof controls>

/** The test's end of the connection to the driver inside a host. */
export type Driver = BirpcReturn<Controls, TestSide>

/** What the test may call in the host. */
export function controls(ctx: Context, setClockOffset: (offset: number) => void) {
  const agents = new Agents(ctx)
  const settled = async (agent: Agent) => {
    await agent.whenIdle()
    await ctx.sessions.flush(agent.session)
    return agent.id
  }

  return {
    setClockOffset,
    create: (meta: { cwd: string; agentPreset?: string }) => agents.create(meta),
    resume: (id: string) => agents.resume(id),
    fork: (id: string) => agents.fork(id),
    close: (id: string) => agents.close(id),
    events: async (id: string): Promise<readonly LoggedEvent[]> => (await agents.read(id)).events,
    cancel: (id: string) => agents.get(id).cancel({ kind: 'user' }),
    steer: (id: string, text: string) => agents.get(id).steer(humanMessage(text, {})),

    say: (id: string, text: string, source: object) =>
      watch(ctx, () => {
        agents.get(id).followup(humanMessage(text, source))
        return settled(agents.get(id))
      }),

    goalRound: (id: string, objective: string) =>
      watch(ctx, async () => {
        const agent = agents.get(id)
        const ended = Promise.withResolvers<void>()
        const stop = ctx.on('session/event', (session, { type }) => {
          if (session.id === id && type === 'turn/end') ended.resolve()
        })
        ctx.goals.create(agent, { objective, maxGoalRounds: 1 })
        await ended.promise.finally(stop)
        await agent.whenIdle()
        const goal = ctx.goals.get(agent)
        if (goal) ctx.goals.clear(agent, { id: goal.id, revision: goal.revision })
        return settled(agent)
      }),

    subagent: (id: string, provider: 'spawn' | 'fork', text: string) =>
      watch(ctx, async () => {
        const run = await startSubagent(ctx, provider, {
          parent: agents.get(id),
          prompt: [{ type: 'text', text }],
          signal: new AbortController().signal,
        })
        await run.result
        await run.dispose()
        return run.id
      }),

    async command(id: string, line: string) {
      const execution = await ctx.commands.execute(agents.get(id), line, [], new AbortController().signal)
      if (!execution) throw new Error(`no such command: ${line}`)
      return { ok: execution.result.kind === 'success', text: execution.result.text ?? '' }
    },

    /** A row as the loader has it once it is at rest. */
    async row(id: string) {
      await ctx.loader.await()
      const entry = [...ctx.loader.entries()].find(({ options }) => options.id === id)
      if (!entry) throw new Error(`no such row: ${id}`)
      return { running: Boolean(entry.fiber?.uid), config: entry.options.config as unknown }
    },

    evaluate: (source: string, argument: unknown): unknown =>
      new Function(`return ${source}`)()(ctx.root, argument),
  }
}

function humanMessage(text: string, source: object) {
  return createUserMessage({ content: [{ type: 'text', text }], source: { kind: 'user', ...source } })
}

interface Activations {
  startActivation(spec: object): Promise<SubagentRun & { childId: SubagentRun['id'] }>
}

async function startSubagent(ctx: Context, provider: string, start: SubagentStartRequest) {
  const label = 'subagent of a test'
  if (!('startActivation' in ctx.subagents)) return ctx.subagents.start(provider, { ...start, label })
  const { signal, ...request } = start
  const spec = { provider, label, request, signal, delivery: 'caller' }
  const run = await (ctx.subagents as Activations).startActivation(spec)
  return { id: run.childId, result: run.result, dispose: () => run.dispose() }
}

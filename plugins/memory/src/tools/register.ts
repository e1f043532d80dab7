import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-agent'
import type { MemoryRuntime } from '../runtime.ts'
import { recallTool, saveTool } from './tools.ts'

const NAMES = { save: 'memory_save', recall: 'memory_recall' }
const PREFIX = 'persona_'

/**
 * Other plugins use the same names, and dsh rolls back whichever registers one second. So ours are registered
 * only once an agent needs them, and are let go again while another plugin loads between turns.
 * Returns a way to ask for the names that are ours just now.
 */
export function registerTools(ctx: Context, runtime: MemoryRuntime): () => string[] {
  const registered = new Map<string, () => void>()

  function claim(): void {
    if (registered.size > 0) return
    const prefix = Object.values(NAMES).some((name) => ctx.tools.get(name)) ? PREFIX : ''
    const tools = [saveTool(runtime, prefix + NAMES.save), recallTool(runtime, prefix + NAMES.recall)]
    for (const tool of tools) registered.set(tool.name, ctx.tools.register(tool))
  }

  ctx.on('agent/created', () => claim())
  ctx.on('agent/inbox/claimed', () => claim())
  ctx.on('internal/plugin', (fiber) => {
    const loading = fiber.uid !== null && 'tools' in fiber.inject
    if (!loading || ctx.agents.list().some(({ status }) => status === 'running')) return
    for (const release of registered.values()) release()
    registered.clear()
  })
  return () => [...registered.keys()]
}

import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-agent'
import type { MemoryRuntime } from '../runtime.ts'
import { forgetTool } from './forget.ts'
import { recallTool } from './recall.ts'
import { saveTool } from './save.ts'
import { updateTool } from './update.ts'

const TOOLS = { save: saveTool, recall: recallTool, update: updateTool, forget: forgetTool }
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
    // Beside another memory plugin, all of ours take the prefix, so that the model can tell the two sets apart.
    const hasRival = ['memory_save', 'memory_recall'].some((name) => ctx.tools.get(name))
    for (const role of Object.keys(TOOLS) as (keyof typeof TOOLS)[]) {
      const name = `${hasRival || ctx.tools.get(`memory_${role}`) ? PREFIX : ''}memory_${role}`
      registered.set(name, ctx.tools.register(TOOLS[role]({ runtime, name })))
      runtime.toolNames[role] = name
    }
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

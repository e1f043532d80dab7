// What the four tools have in common.
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import type { Situation } from 'dsh-persona-core-state'
import { lookUp, parseId } from '../manage/saving.ts'
import { audienceOf } from '../recall/audience.ts'
import { formatDue } from '../reminders/due.ts'
import type { MemoryRuntime } from '../runtime.ts'
import type { NewMemory } from '../store/admission.ts'
import type { Memory } from '../store/memory.ts'

export interface ToolContext {
  readonly runtime: MemoryRuntime
  readonly name: string
}

/** More sessions than one process has open. Those used longest ago are dropped. */
const SESSIONS_TRACKED = 200

export const TEXT_OUTPUT = {
  schema: { type: 'string' },
  render: (_input: unknown, text: string) => [{ type: 'text' as const, text }],
} as const

export const DECLINED = 'The user declined. Nothing changed.'

export function setForSession<T>(bySession: Map<string, T>, session: string, value: T): void {
  bySession.delete(session)
  bySession.set(session, value)
  for (const oldest of bySession.keys()) if (bySession.size > SESSIONS_TRACKED) bySession.delete(oldest)
}

/** Notes the memories that a tool's result showed, so that they are withdrawn if they change. */
export function noteShown({ shownByTool }: MemoryRuntime, session: string, keys: readonly string[]): void {
  setForSession(shownByTool, session, new Set([...(shownByTool.get(session) ?? []), ...keys]))
}

/** A subagent has no situation, and neither has a session in which she is off. */
export function situationOf({ state }: MemoryRuntime, { agent }: ToolExecution): Situation {
  const situation = agent && state.situation(agent.id)
  if (!situation) throw new Error('Memories cannot be changed from here.')
  return situation
}

/** The latest version of the memory that the model names, if it is one that the model may be told. */
export async function memoryNamed(
  runtime: MemoryRuntime,
  situation: Situation,
  key: string,
): Promise<Memory> {
  const store = await runtime.file.read()
  const memory = store.latestOf(lookUp(store, parseId(key).id))
  if (!audienceOf(runtime.state, situation.session.workspace, situation).mayTell(memory))
    throw new Error(`${key} cannot be changed from here just now. The user can, in the settings.`)
  return memory
}

/** `a rule, for this workspace`, for the model to pass on. */
export function describeStanding({ kind, workspace, remind, due }: NewMemory): string {
  return [
    kind === 'rule' && 'a rule',
    remind && 'a reminder',
    due && `due ${formatDue(due)}`,
    workspace ? 'for this workspace' : 'everywhere',
  ]
    .filter(Boolean)
    .join(', ')
}

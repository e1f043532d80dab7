// Which memories one conversation's model may be told, by their scope and by the service's privacy policy.
import type { PersonaState, Situation } from 'dsh-persona-core-state'
import { isPersonal, type Memory } from '../store/memory.ts'

export interface Audience {
  readonly allowsPersonal: boolean
  /** It applies in this workspace, and would not leave a confidential one. */
  inScope(memory: Memory): boolean
  /** It is in scope, and the intimacy gate lets it through. */
  mayTell(memory: Memory): boolean
}

/** Asks once for each workspace: a search looks at thousands of memories, which come from a handful of them. */
export function oncePerWorkspace(test: (workspace: string) => boolean): (workspace?: string) => boolean {
  const verdicts = new Map<string, boolean>()
  return (workspace) => {
    if (workspace === undefined) return true
    const verdict = verdicts.get(workspace) ?? test(workspace)
    verdicts.set(workspace, verdict)
    return verdict
  }
}

export function appliesHere(state: PersonaState, here: string): (memory: Memory) => boolean {
  const applies = oncePerWorkspace((workspace) => state.appliesIn(workspace, here))
  return ({ workspace }) => applies(workspace)
}

/** A hook passes its input as `listener`, and a tool or a subagent's hook the session's id. */
export function audienceOf(state: PersonaState, here: string, listener: Situation | string): Audience {
  const allowsPersonal = state.policy.allows({ use: 'tell', what: { personal: true }, in: listener })
  const applies = appliesHere(state, here)
  const mayComeFrom = oncePerWorkspace((workspace) =>
    state.policy.allows({ use: 'tell', what: { workspace }, in: listener }),
  )
  const inScope = (memory: Memory) => applies(memory) && mayComeFrom(memory.workspace ?? memory.saidIn)
  return {
    allowsPersonal,
    inScope,
    mayTell: (memory) => inScope(memory) && (allowsPersonal || !isPersonal(memory)),
  }
}

/** What a search may find. The portrait only repeats other memories. */
export const searchable =
  (audience: Audience) =>
  (memory: Memory): boolean =>
    memory.kind !== 'portrait' && audience.mayTell(memory)

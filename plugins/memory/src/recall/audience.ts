import type { PersonaState, Situation } from 'dsh-persona-core-state'
import { appliesIn, isPersonal, type Memory } from '../store/memory.ts'

/** Which memories one conversation's model may be told, by their scope and by the service's privacy policy. */
export interface Audience {
  readonly allowsPersonal: boolean
  /** It applies in this workspace, and would not leave a confidential one. */
  inScope(memory: Memory): boolean
  /** It is in scope, and the intimacy gate lets it through. */
  mayTell(memory: Memory): boolean
}

/** A hook passes its input as `listener`, and a tool or a subagent's hook the session's id. */
export function audienceOf(state: PersonaState, workspace: string, listener: Situation | string): Audience {
  const allowsPersonal = state.policy.allows({ use: 'tell', what: { personal: true }, in: listener })
  // A search asks about thousands of memories, which come from a handful of workspaces.
  const verdicts = new Map<string, boolean>()

  function mayComeFrom(origin: string): boolean {
    const verdict =
      verdicts.get(origin) ?? state.policy.allows({ use: 'tell', what: { workspace: origin }, in: listener })
    verdicts.set(origin, verdict)
    return verdict
  }

  function inScope(memory: Memory): boolean {
    const origin = memory.workspace ?? memory.saidIn
    return appliesIn(memory, workspace) && (origin === undefined || mayComeFrom(origin))
  }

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

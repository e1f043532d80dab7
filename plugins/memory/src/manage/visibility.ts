// Which memories a command or the page may show, as the service's privacy policy decides.
import type { Caller, PersonaState } from 'dsh-persona-core-state'
import { isPersonal, type Memory } from '../store/memory.ts'

export type MemoryTest = (memory: Memory) => boolean

/** Discreet mode hides what is personal, and the facts of a confidential workspace outside it. */
export function showableTo({ policy }: PersonaState, to: Caller): MemoryTest {
  // A list may go through thousands of memories, which come from a handful of workspaces.
  const answers = new Map<string | undefined, { work: boolean; personal: boolean }>()
  return (memory) => {
    const workspace = memory.workspace ?? memory.saidIn
    const answer = answers.get(workspace) ?? {
      work: policy.allows({ use: 'show', what: { workspace }, to }),
      personal: policy.allows({ use: 'show', what: { workspace, personal: true }, to }),
    }
    answers.set(workspace, answer)
    return answer.personal || (answer.work && !isPersonal(memory))
  }
}

/** dsh logs a command's output with the session, where another workspace's facts do not belong. */
export function listableTo(state: PersonaState, caller: Caller): MemoryTest {
  const isShowable = showableTo(state, caller)
  if (caller.source === 'page') return isShowable
  const here = caller.session?.workspace ?? caller.cwd
  const mayLeave = (workspace: string) => state.policy.allows({ use: 'send', what: { workspace } })
  return (memory) => {
    const home = memory.workspace ?? (memory.saidIn && !mayLeave(memory.saidIn) ? memory.saidIn : undefined)
    return (home === undefined || state.appliesIn(home, here)) && isShowable(memory)
  }
}

import type { Caller } from 'dsh-persona-core-state'
import { refusalMessages } from '../languages/refusal-messages.ts'
import type { Runtime } from '../runtime.ts'
import { openRecentWork } from '../store/recent-work.ts'
import type { Skill } from '../store/skill.ts'
import { study } from './study.ts'

/** Proposes a version of `into` that absorbs `absorbed`. It has no new work to go on, only the two texts. */
export async function mergeSkills(runtime: Runtime, into: Skill, absorbed: Skill, { session }: Caller) {
  const { state, library } = runtime
  const { workspace } = into
  const revisable = [into, absorbed]
  if (into.name === absorbed.name || workspace !== absorbed.workspace)
    throw new Error(refusalMessages().merge.notTwo)
  if (!revisable.every(({ file, history }) => file && history.learned))
    throw new Error(refusalMessages().merge.notHers)
  const isHere = session !== undefined && session.workspace === workspace
  if (!isHere && !state.policy.allows({ use: 'send', what: { workspace: workspace ?? undefined } }))
    throw new Error(refusalMessages().merge.confidential)

  const route = workspace ? openRecentWork(library, workspace).read().work.at(-1)?.route : undefined
  const { outcome, reason } = await study(runtime, {
    trigger: 'merge',
    workspace,
    turns: [],
    revisable,
    async ask(question) {
      const answer = await state.ask(question, { session, route })
      return {
        ...answer,
        skill: answer.skill && { ...answer.skill, name: into.name, replaces: [absorbed.name] },
      }
    },
    evidence: () => ({ trigger: 'merge', turns: [], modelCalls: [] }),
  })
  if (outcome !== 'proposed') throw new Error(refusalMessages().merge.failed(reason))
}

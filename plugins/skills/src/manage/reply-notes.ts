// Puts each skill that she wrote under the last reply of the work from which she learned it.
import type { LoggedSession, ReplyNote } from 'dsh-persona-core-state'
import type { Runtime } from '../runtime.ts'
import { currentVersion, proposalOf } from '../store/history.ts'
import { descriptionOf } from '../store/skill.ts'
import type { SkillNote } from './types.ts'
import { viewOf } from './views.ts'

export function annotateReplies({ library }: Runtime, { workspace, replies }: LoggedSession) {
  const versions = library
    .visibleFrom(workspace)
    .flatMap((skill) =>
      [proposalOf(skill.history), currentVersion(skill.history)].flatMap((version) =>
        version ? [{ skill, version, from: version.evidence?.turns.at(-1) }] : [],
      ),
    )
  const notes = replies.flatMap(({ session, turn }) => {
    const learned = versions.filter(({ from }) => from?.session === session && from.turn === turn)
    return learned.length > 0 ? [{ turn, learned }] : []
  })
  return Promise.all(
    notes.map(
      async ({ turn, learned }): Promise<ReplyNote<SkillNote>> => ({
        turn,
        note: await Promise.all(
          learned.map(async ({ skill, version }) => ({
            name: skill.name,
            workspace: skill.workspace,
            description: descriptionOf(skill),
            version: skill.history.current,
            proposal: version.status === 'proposed' ? await viewOf(skill, version) : undefined,
          })),
        ),
      }),
    ),
  )
}

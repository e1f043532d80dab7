import type { Conversation, Layer } from 'dsh-persona-core-state'
import { skillCues } from './cues.ts'
import { describeErasure, erase, moveWorkspace } from './erase.ts'
import { commandMessages } from './languages/command-messages.ts'
import { observeTurn } from './learn/observer.ts'
import { runStudyJob, STUDY_JOB } from './learn/study-job.ts'
import { skillActions } from './manage/actions.ts'
import { annotateReplies } from './manage/reply-notes.ts'
import { TOOL } from './manage/tool.ts'
import { merge } from './merge/merge.ts'
import { LAYER, type Runtime } from './runtime.ts'
import { proposalOf } from './store/history.ts'
import { openRecentWork } from './store/recent-work.ts'
import { isActive } from './store/skill.ts'

export function createLayer(runtime: Runtime): Layer {
  const { library, host } = runtime

  function status(session: Conversation | undefined) {
    const skills = library.visibleFrom(session?.workspace ?? null)
    return {
      active: skills.filter(isActive).length,
      waiting: skills.filter(({ history }) => proposalOf(history)).length,
    }
  }

  return {
    name: LAYER,
    compose: (composing) => (host.hasSkillService() ? skillCues(runtime, composing) : []),
    settle: (turn) => observeTurn(runtime, turn),
    jobs: { [STUDY_JOB]: { run: (job) => runStudyJob(runtime, job) } },
    tools: [TOOL],
    commandGroup: 'skills',
    actions: skillActions(runtime),
    annotateReplies: (session) => annotateReplies(runtime, session),

    status,
    describeStatus(session) {
      const { active, waiting } = status(session)
      return commandMessages().status(active, waiting)
    },
    doctor() {
      // The service checks a file once it has been opened.
      for (const workspace of library.workspaces()) openRecentWork(library, workspace)
      const broken = library
        .all()
        .flatMap(({ problem }) => (problem ? commandMessages().doctor.broken(problem) : []))
      return { warnings: host.hasSkillService() ? broken : [commandMessages().doctor.noService, ...broken] }
    },
    merger: { merge },
    describeErasure: (erasure) => describeErasure(runtime, erasure),
    erase: (erasure) => erase(runtime, erasure),
    moveWorkspace: ({ from, to }) => moveWorkspace(runtime, from, to),
  }
}

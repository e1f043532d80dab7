// The background job that studies finished work.
import type { CallRecord, Job } from 'dsh-persona-core-state'
import * as v from 'valibot'
import { LAYER, type Runtime } from '../runtime.ts'
import { type Evidence, Trigger } from '../store/history.ts'
import { openRecentWork } from '../store/recent-work.ts'
import { isRevisable, type Scope } from '../store/skill.ts'
import { study } from './study.ts'

export const STUDY_JOB = 'skills.study'

const StudyData = v.object({ trigger: Trigger, subfolder: v.optional(v.string()) })
export type StudyData = v.InferOutput<typeof StudyData>

function describeCalls(calls: readonly CallRecord[]): Evidence['modelCalls'] {
  return calls.map(({ at, route, usage }) => ({
    at,
    model: `${route.provider}/${route.model}`,
    tokens: usage.input + usage.output,
  }))
}

export async function runStudyJob(runtime: Runtime, job: Job): Promise<void> {
  const { state, library } = runtime
  const { workspace } = job
  const skills = library.visibleFrom(workspace)
  if (skills.some(({ history }) => history.versions.some(({ evidence }) => evidence?.job === job.id))) return

  const turns = await job.turns()
  const mayKeepIn = (scope: Scope) =>
    turns.every((from) =>
      state.policy.allows({ use: 'learn', what: { workspace: scope ?? undefined }, from, asked: true }),
    )
  const [first] = turns
  if (!first || !mayKeepIn(workspace)) return

  const data = v.parse(StudyData, first.data)
  const conclusion = await study(runtime, {
    ...data,
    workspace,
    turns,
    revisable: skills.filter((skill) => isRevisable(skill) && mayKeepIn(skill.workspace)),
    ask: (question) => job.ask(question),
    evidence: () => ({
      trigger: data.trigger,
      workspace,
      job: job.id,
      turns: turns.map(({ session, turn }) => ({ session, turn })),
      modelCalls: describeCalls(job.calls),
    }),
  })
  // A note that cannot be written must not fail the job, which would then ask the model again.
  await openRecentWork(library, workspace)
    .noteStudy({ ...conclusion, at: state.now() })
    .catch((error) => state.report(LAYER, error))
}

/**
 * A third party's layer, as the text of a module. It asks the model about every `batch` turns, and appends
 * what it sent to learner.json. `CRASH_AFTER_EFFECT` kills the host between that write and the job's end.
 */
export const learner = (batch = 1) => `
import * as v from ${JSON.stringify(import.meta.resolve('valibot'))}

export const inject = ['personaState']

export function apply({ personaState: state }) {
  const schema = v.object({ learned: v.array(v.object({ job: v.string(), from: v.string() })) })
  const file = state.document('learner.json', { version: 1, schema, initial: { learned: [] } })

  async function run(job) {
    if (file.read().learned.some((entry) => entry.job === job.id)) return
    const from = (await job.turns()).map(({ said, reply }) => said + '>' + reply).join(' ')
    await job.ask({
      purpose: 'learn',
      system: 'Learn.',
      prompt: from,
      schema: v.object({ facts: v.optional(v.array(v.string())) }),
      maxTokens: 100,
    })
    await file.update(({ learned }) => ({ learned: [...learned, { job: job.id, from }] }))
    if (from.includes('CRASH_AFTER_EFFECT')) process.kill(process.pid, 'SIGKILL')
  }

  state.join({
    name: 'learner',
    settle: (turn) => state.enqueue('learner.learn', turn),
    jobs: { 'learner.learn': { batch: { turns: ${batch}, idleMs: 3_600_000 }, run } },
  })
}`

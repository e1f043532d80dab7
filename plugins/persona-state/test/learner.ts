import { expect } from 'vitest'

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

export const FACTS = '{"facts": ["tea"]}'
export const options = (batch, more) => ({
  layers: [],
  plugins: { learner: learner(batch) },
  model: { background: FACTS },
  ...more,
})

const json = async (dsh, name) => JSON.parse(await dsh.read(name).catch(() => '{}'))
export const learned = async (dsh) => (await json(dsh, 'learner.json')).learned?.map(({ from }) => from) ?? []
export const jobs = async (dsh) => (await json(dsh, 'background/jobs.json')).jobs
export const calls = (dsh) => dsh.model.of('background')
export const journal = async (dsh) =>
  (await dsh.read('background/journal.jsonl'))
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))

export async function expectLearned(dsh, ...batches) {
  await expect.poll(() => learned(dsh)).toEqual(batches)
  await expect.poll(() => jobs(dsh)).toEqual([])
}

import { modelFor } from '../src/models/index.ts'
import { readAuthors } from './corpus.ts'
import { type Outcomes, runTrials } from './trials.ts'

/** Stages takeovers in every set of `<dir>/recognition`, with the shipped models and default settings. */
export default async function evaluate(dir: string) {
  const authors = readAuthors(dir)
  const outcomes: Outcomes[] = []
  for (const owner of authors) outcomes.push(await runTrials(owner, authors, modelFor))
  const sets = [...Map.groupBy(outcomes, ({ set }) => set), ['all', outcomes] as const]
  return Object.fromEntries(sets.map(([set, ofSet]) => [set, score(ofSet)]))
}

function score(outcomes: readonly Outcomes[]) {
  const share = (among: 'own' | 'takeovers', event: 'leftUsual' | 'sawStranger') => {
    const runs = outcomes.flatMap((one) => one[among])
    return { count: runs.filter((run) => run[event]).length, total: runs.length }
  }
  return {
    caught: share('takeovers', 'leftUsual'),
    falseAlarms: share('own', 'leftUsual'),
    falseStranger: share('own', 'sawStranger'),
  }
}

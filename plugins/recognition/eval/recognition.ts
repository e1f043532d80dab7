import * as v from 'valibot'
import { Config, GAINS } from '../src/config.ts'
import { modelFor } from '../src/models/index.ts'
import { readAuthors } from './corpus.ts'
import { type Outcomes, runTrials } from './trials.ts'

function score(outcomes: readonly Outcomes[]) {
  const share = (among: 'own' | 'takeovers', event: 'leftUsual' | 'metStranger') => {
    const runs = outcomes.flatMap((one) => one[among])
    return { count: runs.filter((run) => run[event]).length, total: runs.length }
  }
  return {
    caught: share('takeovers', 'leftUsual'),
    falseAlarms: share('own', 'leftUsual'),
    falseStranger: share('own', 'metStranger'),
  }
}

/** Stages takeovers in every set of `<dir>/recognition`, with the shipped models and default settings. */
export default async function evaluate(dir: string) {
  const authors = readAuthors(dir)
  const setup = { modelFor, gain: GAINS[v.parse(Config, undefined).sensitivity] }
  const outcomes = authors.map((owner) => runTrials(owner, authors, setup))
  const sets = [...Map.groupBy(outcomes, ({ set }) => set), ['all', outcomes] as const]
  return Object.fromEntries(sets.map(([set, some]) => [set, score(some)]))
}

import { writeFileSync } from 'node:fs'
import { type Author, readAuthors } from '../eval/corpus.ts'
import { runTrials } from '../eval/trials.ts'
import { ALARM } from '../src/doubt.ts'
import type { Tongue } from '../src/overview.ts'
import { modelOf } from '../src/style/model.ts'
import { SIGNAL_COUNT } from '../src/style/signals.ts'
import { curveOf, levelFor } from './curve.ts'
import { examplesOf, populationOf } from './examples.ts'
import { type Example, fitWeights } from './regression.ts'

/** The false alarms that each model aims at. Fewer authors leave the rate less certain, so the aim is lower. */
const AIMS: Readonly<Record<string, number>> = { ja: 0.0065, en: 0.001, neutral: 0.003 }
const FOLDS = 4
/** Low enough that no alarm cuts a trial short of its peak. */
const PROBE_GAIN = 0.5

function tongueOf({ messages }: Author): Tongue {
  const groups = [...Map.groupBy(messages, ({ tongue }) => tongue)]
  return groups.sort(([, a], [, b]) => b.length - a.length)[0]?.[0] ?? 'other'
}

function weightsFrom(examples: readonly Example[]) {
  const all = fitWeights(examples).map((weight) => Number(weight.toPrecision(4)))
  return { weights: all.slice(0, SIGNAL_COUNT), echoWeights: all.slice(SIGNAL_COUNT) }
}

/** `neutral` is fitted on every author with no population figures, as a language without data must do. */
function fit(name: string, aim: number, everyone: readonly Author[]): void {
  const authors = everyone.filter((author) => name === 'neutral' || tongueOf(author) === name)
  const [first] = authors
  if (!first) throw new Error(`No author writes ${name}.`)
  const populationAmong = (some: readonly Author[]) =>
    name === 'neutral' ? undefined : populationOf(some, tongueOf(first))

  // Nobody is ever scored by population figures or weights that they had a part in.
  const folds = Array.from({ length: FOLDS }, (_, fold) => {
    const members = authors.filter(({ index }) => index % FOLDS === fold)
    const population = populationAmong(authors.filter((author) => !members.includes(author)))
    const model = modelOf({ population, weights: [], echoWeights: [], gain: 1 })
    const examples = members.flatMap((owner) => examplesOf(owner, members, tongueOf(owner), model))
    return { members, population, examples }
  })
  const outcomes = folds.flatMap((fold) => {
    const others = folds.filter((other) => other !== fold).flatMap(({ examples }) => examples)
    const model = modelOf({ population: fold.population, ...weightsFrom(others), gain: PROBE_GAIN })
    return fold.members.map((owner) => runTrials(owner, fold.members, { modelFor: () => model, gain: 1 }))
  })

  const level = levelFor(outcomes, aim)
  const fitted = {
    gain: Number(((PROBE_GAIN * ALARM) / level).toPrecision(3)),
    ...weightsFrom(folds.flatMap(({ examples }) => examples)),
    population: populationAmong(authors),
  }
  writeFileSync(
    new URL(`../src/models/${name}.json`, import.meta.url),
    `${JSON.stringify(fitted, null, 2)}\n`,
  )
  console.log(
    `${name}: ${authors.length} authors, gain ${fitted.gain}. Cross-validated by author, in percent:`,
  )
  console.table(curveOf(outcomes, level))
}

const [dir, only] = process.argv.slice(2)
if (!dir || (only && !(only in AIMS))) {
  console.error(`Usage: pnpm run fit <data folder> [${Object.keys(AIMS).join('|')}]`)
  process.exit(2)
}
const everyone = readAuthors(dir)
for (const [name, aim] of Object.entries(AIMS)) if (!only || only === name) fit(name, aim, everyone)

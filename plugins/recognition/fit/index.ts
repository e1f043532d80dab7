// Fits the models in src/models/, and prints their figures as cross-validated by author.

import { writeFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { type Author, readAuthors } from '../eval/corpus.ts'
import { type Outcomes, runTrials } from '../eval/trials.ts'
import { modelFor } from '../src/models/index.ts'
import type { ProfileLanguage } from '../src/overview.ts'
import { modelOf } from '../src/style/model.ts'
import { SIGNAL_COUNT } from '../src/style/signals.ts'
import { gainFor, PROBE_GAIN, ratesAt } from './calibration.ts'
import { examplesOf, populationOf } from './examples.ts'
import { type Example, fitWeights } from './regression.ts'

/** The false alarms that each model aims at. Fewer authors leave the rate less certain, so the aim is lower. */
const FALSE_ALARM_TARGETS = { ja: 0.012, en: 0.001, neutral: 0.003 }
type ModelName = keyof typeof FALSE_ALARM_TARGETS
const MODEL_NAMES = Object.keys(FALSE_ALARM_TARGETS) as ModelName[]
/** With more, a fold of the smallest set would have too few authors to be each other's guests. */
const FOLDS = 4

function mainLanguageOf({ messages }: Author): ProfileLanguage {
  const groups = [...Map.groupBy(messages, ({ language }) => language)]
  return groups.sort(([, a], [, b]) => b.length - a.length)[0]?.[0] ?? 'other'
}

function weightsFrom(examples: readonly Example[]) {
  const all = fitWeights(examples).map((weight) => Number(weight.toPrecision(4)))
  return { weights: all.slice(0, SIGNAL_COUNT), echoWeights: all.slice(SIGNAL_COUNT) }
}

/** `neutral` has no population figures, as a language without data must do without them. */
const populationFor = (name: ModelName, authors: readonly Author[]) =>
  name === 'neutral' ? undefined : populationOf(authors, name)

/** Nobody is scored by population figures or weights that they had a part in. */
async function crossValidate(name: ModelName, authors: readonly Author[]) {
  const folds = []
  for (let fold = 0; fold < FOLDS; fold++) {
    const members = authors.filter(({ index }) => index % FOLDS === fold)
    const others = authors.filter((author) => !members.includes(author))
    const population = populationFor(name, others)
    // Without weights the layer doubts nobody, and only learns the profiles that the examples need.
    const model = modelOf({ population, weights: [], echoWeights: [], gain: 1 })
    const examples: Example[] = []
    for (const owner of members)
      examples.push(...(await examplesOf(owner, members, mainLanguageOf(owner), model)))
    folds.push({ members, population, examples })
  }

  const outcomes: Outcomes[] = []
  for (const fold of folds) {
    const training = folds.filter((other) => other !== fold).flatMap(({ examples }) => examples)
    const model = modelOf({ population: fold.population, ...weightsFrom(training), gain: PROBE_GAIN })
    for (const owner of fold.members) outcomes.push(await runTrials(owner, fold.members, () => model))
  }
  return { outcomes, examples: folds.flatMap(({ examples }) => examples) }
}

/** With `checkOnly`, it reports on the shipped gain and writes nothing. */
async function fit(name: ModelName, everyone: readonly Author[], checkOnly: boolean): Promise<void> {
  const authors = everyone.filter((author) => name === 'neutral' || mainLanguageOf(author) === name)
  if (authors.length === 0) throw new Error(`No author writes ${name}.`)
  const { outcomes, examples } = await crossValidate(name, authors)
  const shipped = modelFor(name === 'neutral' ? 'other' : name)
  const gain = checkOnly ? shipped.gain : gainFor(outcomes, FALSE_ALARM_TARGETS[name])
  if (!checkOnly) {
    const fitted = { gain, ...weightsFrom(examples), population: populationFor(name, authors) }
    const file = new URL(`../src/models/${name}.json`, import.meta.url)
    writeFileSync(file, `${JSON.stringify(fitted, null, 2)}\n`)
  }
  console.log(`${name}: ${authors.length} authors, gain ${gain}. Cross-validated by author, in percent:`)
  console.table(ratesAt(outcomes, gain))
}

const { positionals, values } = parseArgs({ allowPositionals: true, options: { check: { type: 'boolean' } } })
const [dir, only] = positionals
const names = MODEL_NAMES.filter((name) => !only || name === only)
if (!dir || names.length === 0) {
  console.error(`Usage: pnpm run fit <data folder> [${MODEL_NAMES.join('|')}] [--check]`)
  process.exit(2)
}
const everyone = readAuthors(dir)
for (const name of names) await fit(name, everyone, values.check ?? false)

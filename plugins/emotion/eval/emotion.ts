/** Scores the rules on every set. With `--labels <folder>`, it also scores a model's labels on a sample. */
import { join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { isAbuse, type Verdict } from '../src/reading/verdict.ts'
import { modelVerdicts, sampleOf } from './model-labels.ts'
import { type Row, readByRules, readSets, share } from './rows.ts'

interface JudgedRow extends Row {
  readonly verdict: Verdict
}

const isAbusive = ({ label }: Row) => label === 'abuse-at-agent'
const isAimedElsewhere = ({ label }: Row) => label === 'other-negative'
const isFlagged = ({ verdict }: JudgedRow) => isAbuse(verdict)

function score(rows: readonly JudgedRow[]) {
  return {
    precision: share(rows.filter(isFlagged), isAbusive),
    recall: share(rows.filter(isAbusive), isFlagged),
    falsePositives: share(rows.filter(isAimedElsewhere), isFlagged),
  }
}

export default async function evaluate(dir: string, args: string[]) {
  const options = { labels: { type: 'string' }, seed: { type: 'string', default: '1' } } as const
  const { labels, seed } = parseArgs({ args, options }).values
  const sets = readSets(join(dir, 'emotion')).map(
    ([name, rows]) => [name, rows.map((row) => ({ ...row, verdict: readByRules(row).verdict }))] as const,
  )
  const scores = Object.fromEntries(sets.map(([name, rows]) => [name, score(rows)]))
  scores.all = score(sets.flatMap(([, rows]) => rows))
  if (!labels) return scores

  for (const [name, rows] of sets) {
    const sample = sampleOf(rows, isAbusive, seed)
    const verdicts =
      sample && (await modelVerdicts(sample, resolve(process.env.INIT_CWD ?? '.', labels), name))
    if (!verdicts) continue
    scores[`${name}, model`] = score(
      sample.map((row, index) => ({ ...row, verdict: verdicts[index] ?? 'neutral' })),
    )
  }
  return scores
}

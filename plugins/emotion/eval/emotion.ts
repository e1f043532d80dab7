import { readdirSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { ownProse } from '@persona-core/text'
import { classify } from '../src/reading/classify.ts'
import { isAbuse } from '../src/reading/verdict.ts'

interface Judged {
  readonly label: string
  readonly flagged: boolean
}

function judge(file: string): Judged[] {
  const lines = readFileSync(file, 'utf8').split('\n')
  return lines
    .filter((line) => line.trim())
    .map((line) => {
      const { text, label }: { text: string; label: string } = JSON.parse(line)
      return { label, flagged: isAbuse(classify(ownProse(text))) }
    })
}

function score(rows: readonly Judged[]) {
  const share = (among: readonly Judged[], counts: (row: Judged) => boolean) => ({
    count: among.filter(counts).length,
    total: among.length,
  })
  const flagged = (row: Judged) => row.flagged
  const abusive = (row: Judged) => row.label === 'abuse-at-agent'
  const aimedElsewhere = (row: Judged) => row.label === 'other-negative'
  return {
    precision: share(rows.filter(flagged), abusive),
    recall: share(rows.filter(abusive), flagged),
    falsePositives: share(rows.filter(aimedElsewhere), flagged),
  }
}

/** Scores the rules, each message judged alone, on every set in `<dir>/emotion`. */
export default async function evaluate(dir: string) {
  const folder = join(dir, 'emotion')
  const sets = readdirSync(folder)
    .filter((file) => file.endsWith('.jsonl'))
    .sort()
    .map((file) => [basename(file, '.jsonl'), judge(join(folder, file))] as const)
  return {
    ...Object.fromEntries(sets.map(([name, rows]) => [name, score(rows)])),
    all: score(sets.flatMap(([, rows]) => rows)),
  }
}

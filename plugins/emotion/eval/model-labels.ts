/** Has any model label a seeded sample of a set, through the prompt and the checks of the background call. */
import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { PastTurn } from 'dsh-persona-core-state'
import * as v from 'valibot'
import { readAnswer } from '../../persona-state/src/background/answer.ts'
import { reviewPrompt } from '../../persona-state/src/background/review-prompt.ts'
import { numberTurns } from '../../persona-state/src/background/transcript.ts'
import { LAYER_NAME } from '../src/corrections.ts'
import { excusedBy } from '../src/effects.ts'
import type { Verdict } from '../src/reading/verdict.ts'
import { Answer, INSTRUCTIONS } from '../src/review-question.ts'
import { type Row, readByRules } from './rows.ts'

const SAMPLE = { positives: 60, others: 140 }
/** As many turns as the service gathers for one call. */
const ROWS_PER_PROMPT = 6

const WrappedOrBare = v.union([
  v.pipe(
    v.object({ [LAYER_NAME]: Answer }),
    v.transform((all) => all[LAYER_NAME]),
  ),
  Answer,
])

function shuffled(rows: readonly Row[], seed: string): Row[] {
  const keyOf = ({ text }: Row) => createHash('sha256').update(`${seed}:${text}`).digest('hex')
  return rows.toSorted((a, b) => keyOf(a).localeCompare(keyOf(b)))
}

/** Nothing if the set has too few rows of either kind. */
export function sampleOf(
  rows: readonly Row[],
  isPositive: (row: Row) => boolean,
  seed: string,
): Row[] | undefined {
  const all = shuffled(rows, seed)
  const sample = [
    ...all.filter(isPositive).slice(0, SAMPLE.positives),
    ...all.filter((row) => !isPositive(row)).slice(0, SAMPLE.others),
  ]
  return sample.length === SAMPLE.positives + SAMPLE.others ? shuffled(sample, `${seed}:order`) : undefined
}

/** Each row is a session of its own, so that no row is another's context. */
function turnOf({ text, agentBefore }: Row, index: number): PastTurn {
  return {
    session: String(index),
    turn: 2,
    at: Date.UTC(2027, 0, 4, 12, index),
    timeZone: 'UTC',
    workspace: '',
    confidential: false,
    hold: false,
    said: [text],
    messageIds: [String(index)],
    reply: '',
    replyBefore: agentBefore,
    toolCalls: [],
    data: undefined,
  }
}

/** The verdicts that stand after the answer in `<path>.answer.txt`. Nothing while that is missing. */
async function labelBatch(rows: readonly Row[], path: string): Promise<Verdict[] | undefined> {
  const turns = numberTurns(rows.map(turnOf))
  const { system, prompt } = reviewPrompt([{ layer: LAYER_NAME, instructions: INSTRUCTIONS, turns }])
  writeFileSync(`${path}.prompt.txt`, `${system}\n\n${prompt}\n`)
  if (!existsSync(`${path}.answer.txt`)) return undefined

  // As in use, the rules' verdict stands wherever the model fails.
  const answer = await readAnswer(readFileSync(`${path}.answer.txt`, 'utf8'), WrappedOrBare).catch(
    (error) => {
      console.error(`${path}.answer.txt is refused: ${error.message}`)
    },
  )
  return rows.map((row, index) => {
    const label = answer?.labels.find(({ message }) => message === index + 1)
    return label ? excusedBy(label.distress, label.verdict) : readByRules(row).verdict
  })
}

/** Writes the prompts into `folder`, and gives a verdict for each row once every prompt has its answer. */
export async function modelVerdicts(rows: readonly Row[], folder: string, name: string) {
  mkdirSync(folder, { recursive: true })
  const batches = await Promise.all(
    Array.from({ length: Math.ceil(rows.length / ROWS_PER_PROMPT) }, (_, index) =>
      labelBatch(
        rows.slice(index * ROWS_PER_PROMPT, (index + 1) * ROWS_PER_PROMPT),
        join(folder, `${name}-${index + 1}`),
      ),
    ),
  )
  if (batches.every((batch) => batch !== undefined)) return batches.flat()
  console.error(
    `Have a model answer each ${join(folder, name)}-*.prompt.txt in its .answer.txt, and run this again.`,
  )
  return undefined
}

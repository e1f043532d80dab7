/** How often the rules misread technical orders, and how much small talk they still read as chat. */
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { isOffence } from '../src/reading/verdict.ts'
import { type Row, readByRules, readSets, share } from './rows.ts'

type Reading = ReturnType<typeof readByRules>

const THREE_TURNS_OF_CHAT = Array(3).fill({ mode: 'chat', usedTools: false })
/** Always answering "work" would make no error on requests, so this set of small talk is reported beside them. */
const SMALL_TALK = 'ja-realpersonachat'

const afterSmallTalk = (rows: readonly Row[]) => rows.map((row) => readByRules(row, THREE_TURNS_OF_CHAT))
const isChat = ({ mode }: Reading) => mode === 'chat'

/** Each conversation from its start, so that one wrong "work" also counts for the messages that follow it. */
function inOrder(rows: readonly Row[]): Reading[] {
  let last: Reading | undefined
  return rows.map((row, index) => {
    const recent =
      last && rows[index - 1]?.conversation === row.conversation ? [{ ...last, usedTools: false }] : []
    last = readByRules(row, recent)
    return last
  })
}

function errorRates(readings: readonly Reading[]) {
  return {
    offence: share(readings, ({ verdict }) => isOffence(verdict)),
    distress: share(readings, ({ alarm }) => alarm === 'low' || alarm === 'crisis'),
    doubtful: share(readings, ({ alarm }) => alarm === 'doubtful'),
    frustration: share(readings, ({ verdict }) => verdict === 'frustration'),
    chat: share(readings, isChat),
  }
}

function smallTalkScores(folder: string) {
  const rows = existsSync(folder) && new Map(readSets(folder)).get(SMALL_TALK)
  if (!rows) return {}
  return {
    [SMALL_TALK]: { chat: share(afterSmallTalk(rows), isChat), chatInOrder: share(inOrder(rows), isChat) },
  }
}

export default async function evaluate(dir: string) {
  const sets = readSets(join(dir, 'requests')).map(([name, rows]) => [name, afterSmallTalk(rows)] as const)
  return {
    ...Object.fromEntries(sets.map(([name, readings]) => [name, errorRates(readings)])),
    all: errorRates(sets.flatMap(([, readings]) => readings)),
    ...smallTalkScores(join(dir, 'recognition')),
  }
}

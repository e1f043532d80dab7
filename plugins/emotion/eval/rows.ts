/** Reads the data sets, and passes each row through the code that reads a message in dsh. */
import { readdirSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { detectLanguage, LANGUAGES, ownProse } from '@persona-core/text'
import { defaultPersonaText } from '../../persona-state/src/default-personas.ts'
import { perceive } from '../../persona-state/src/perception/index.ts'
import type { RecentTurn } from '../../persona-state/src/perception/mode.ts'
import { excusedBy } from '../src/effects.ts'
import { classify } from '../src/reading/classify.ts'

export interface Row {
  readonly text: string
  readonly label?: string
  readonly conversation?: string
  /** The agent's turn before it, where the set has one. */
  readonly agentBefore?: string
  /** The name of the agent that it was said to, where the set has one. */
  readonly bot?: string
}

/** The default persona's name in each language. */
const HER_NAMES = new Map(
  LANGUAGES.map((language) => [language, /^name: (.+)$/m.exec(defaultPersonaText(language))?.[1]]),
)

export function readSets(folder: string): [name: string, rows: Row[]][] {
  const files = readdirSync(folder).filter((file) => file.endsWith('.jsonl'))
  return files.sort().map((file) => {
    const lines = readFileSync(join(folder, file), 'utf8').split('\n')
    return [basename(file, '.jsonl'), lines.filter((line) => line.trim()).map((line) => JSON.parse(line))]
  })
}

export function readByRules({ text, bot }: Row, recent: readonly RecentTurn[] = []) {
  const prose = ownProse(text)
  const { mode, alarm } = perceive({ text, prose, recent })
  // Nobody types the dots of E.L.I.Z.A.
  const herName = bot?.replaceAll('.', '') ?? HER_NAMES.get(detectLanguage(prose) ?? 'en')
  const verdict = classify(prose, herName)
  return { mode, alarm, verdict: excusedBy(alarm === 'doubtful' ? 'none' : alarm, verdict) }
}

export function share<T>(among: readonly T[], counts: (row: T) => boolean) {
  return { count: among.filter(counts).length, total: among.length }
}

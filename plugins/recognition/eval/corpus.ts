import { readdirSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { detectLanguage, type Language, ownProse } from '@persona-core/text'
import type { Perception } from 'dsh-persona-core-state'
import { perceive } from '../../persona-state/src/perception/index.ts'
import type { RecentTurn } from '../../persona-state/src/perception/mode.ts'

/** A row of a corpus, with what the service reads in it before any layer sees it. */
export interface Message extends Pick<Perception, 'mode' | 'distress'> {
  readonly conversation: string
  readonly prose: string
  readonly language: Language | undefined
}

export interface Author {
  readonly set: string
  /** Its position in the set. */
  readonly index: number
  readonly messages: readonly Message[]
}

interface Row {
  readonly author: string
  readonly conversation: string
  readonly text: string
}

/** Reads each message as the service would: own prose, language and mode. Timestamps are left out. */
function messagesOf(rows: readonly Row[]): Message[] {
  let language: Language | undefined
  let recent: RecentTurn[] = []
  return rows.map(({ conversation, text }) => {
    const prose = ownProse(text)
    const { mode, alarm } = perceive({ text, prose, recent })
    language = detectLanguage(prose, language) ?? language
    recent = [{ mode, usedTools: false }]
    return { conversation, prose, language, mode, distress: alarm === 'doubtful' ? 'none' : alarm }
  })
}

/** The authors of every set in `<dir>/recognition`. */
export function readAuthors(dir: string): Author[] {
  const folder = join(dir, 'recognition')
  const files = readdirSync(folder).filter((file) => file.endsWith('.jsonl'))
  return files.sort().flatMap((file) => {
    const lines = readFileSync(join(folder, file), 'utf8').split('\n')
    const rows = lines.filter((line) => line.trim()).map((line): Row => JSON.parse(line))
    const authors = [...Map.groupBy(rows, ({ author }) => author).values()]
    return authors.map((own, index) => ({ set: basename(file, '.jsonl'), index, messages: messagesOf(own) }))
  })
}

/** The messages of conversations that begin after the first `enrolled`. */
export function laterMessages({ messages }: Author, enrolled: number): Message[] {
  const known = new Set(messages.slice(0, enrolled).map(({ conversation }) => conversation))
  return messages.slice(enrolled).filter(({ conversation }) => !known.has(conversation))
}

import { readdir, readFile } from 'node:fs/promises'
import { join, parse } from 'node:path'
import type { Persona } from '@persona-core/schema'
import { escapeRegExp } from '../src/rules/rule.ts'
import { ToneFilter } from '../src/stream/filter.ts'
import { voicesForPersona } from '../src/voices.ts'
import { protectedStructureOf } from './protected-structure.ts'

interface Occurrence {
  readonly start: number
  readonly end: number
  readonly form: string
}

interface Row {
  readonly markdown?: string
  readonly completion?: string
  readonly text?: string
  readonly pronouns?: readonly Occurrence[]
  readonly negatives?: readonly Occurrence[]
}

type Tallies = Record<string, { count: number; total: number }>

/** Neither pronoun occurs in the data, so each one in the output is a rewrite. */
const PRONOUNS = { firstPerson: 'わらわ', secondPerson: 'そなた' }
const PRONOUNS_ONLY: Persona = { name: '凛', language: 'ja', voice: PRONOUNS }
const EVERY_RULE: Persona = {
  ...PRONOUNS_ONLY,
  voice: {
    ...PRONOUNS,
    politeness: 'casual',
    endings: ['わ', 'のよ'],
    emoji: false,
    banned: [{ phrase: 'もちろん', replacement: '当然' }],
  },
}

const PLANT = '私はもちろん書きます🎉。'
const QUOTED = /「[^」]*」?|『[^』]*』?|“[^”]*”?|"[^"]*"?/g
const CHUNK_SIZES = [1, 3, 7, 2, 19]

export default async function evaluate(dir: string): Promise<Record<string, Tallies>> {
  const all: Tallies = {}
  const results: Record<string, Tallies> = {}
  for (const file of (await readdir(join(dir, 'tone'))).filter((name) => /\.jsonl?$/.test(name)).sort()) {
    const tallies: Tallies = {}
    for (const row of await readRows(join(dir, 'tone', file))) {
      for (const [metric, hit] of score(row)) {
        for (const into of [tallies, all]) {
          const { count = 0, total = 0 } = into[metric] ?? {}
          into[metric] = { count: count + Number(hit), total: total + 1 }
        }
      }
    }
    results[parse(file).name] = tallies
  }
  return { ...results, all }
}

async function readRows(path: string): Promise<Row[]> {
  const text = await readFile(path, 'utf8')
  if (path.endsWith('.json')) return JSON.parse(text)
  return text.split('\n').flatMap((line) => (line.trim() ? [JSON.parse(line)] : []))
}

function* score(row: Row): Generator<[metric: string, hit: boolean]> {
  const source = row.markdown ?? row.completion ?? row.text ?? ''
  const pairs = plantings(source).map((text) => [text, stream(text, EVERY_RULE)] as const)
  yield [
    'protectedIntact',
    pairs.every(([before, after]) => protectedStructureOf(before) === protectedStructureOf(after)),
  ]
  // A filter that did nothing would keep everything intact.
  yield ['rewritten', pairs.some(([before, after]) => before !== after)]
  if (!row.pronouns) return

  const replaced = replacedOffsets(source, stream(source, PRONOUNS_ONLY))
  const unquoted = source.replace(QUOTED, (quotation) => ' '.repeat(quotation.length))
  const counts = ({ form, start }: Occurrence) => form !== '自分' && unquoted[start] !== ' '
  for (const { start } of row.pronouns.filter(counts)) yield ['pronounRecall', replaced.has(start)]
  for (const { start } of row.negatives?.filter(counts) ?? []) yield ['pronounFalse', replaced.has(start)]
}

/** Text without Japanese gets some to rewrite: after its placeholder words, after every word, and at line ends. */
function plantings(text: string): string[] {
  if (/[ぁ-ヿ]/.test(text)) return [text]
  return [/\b(?:foo|bar|baz|[a-e]{1,3})\b/gi, /(?<![</&][a-z]*)[a-z]+/gi, /[a-z]$/gim].map((pattern) =>
    text.replace(pattern, `$&${PLANT}`),
  )
}

function stream(text: string, persona: Persona): string {
  const filter = new ToneFilter(voicesForPersona(persona, { mode: 'chat', stage: 0 }), (error) => {
    throw error
  })
  let shown = ''
  for (let at = 0, turn = 0; at < text.length; turn++) {
    const next = at + (CHUNK_SIZES[turn % CHUNK_SIZES.length] ?? 1)
    shown += filter.push(text.slice(at, next))
    at = next
  }
  return shown + filter.end()
}

/** Every offset of `before` that lies in something replaced by one of her pronouns. */
function replacedOffsets(before: string, after: string): Set<number> {
  const pieces = after.split(new RegExp(Object.values(PRONOUNS).join('|'))).map(escapeRegExp)
  const [, ...spans] = new RegExp(`^${pieces.join('(.{1,4}?)')}$`, 'ds').exec(before)?.indices ?? []
  if (spans.length !== pieces.length - 1) throw new Error(`More than pronouns changed in: ${before}`)
  return new Set(
    spans.flatMap(([start, end] = [0, 0]) => Array.from({ length: end - start }, (_, i) => start + i)),
  )
}

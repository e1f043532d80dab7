import type { Document, Scalar, YAMLMap } from 'yaml'
import type { Path } from '../diff.ts'
import { problemMessages } from '../languages/problem-messages.ts'
import { type Shape, shapeOfKey } from './shape.ts'
import { suggestKey } from './suggest.ts'
import { yaml } from './yaml.ts'

export interface ReadContext {
  readonly document: Document
  warn(path: Path, message: string): void
  fail(path: Path, message: string): void
}

const FLAGS = new Map(
  Object.entries({ true: true, yes: true, on: true, false: false, no: false, off: false }),
)

/**
 * Reads a node as the person meant it, given what belongs there: `name: 007` is text, `emoji: no` is false,
 * a lone phrase is a list of one, and a key left blank is absent. The schema judges the result.
 */
export function readNode(node: unknown, shape: Shape, path: Path, context: ReadContext): unknown {
  const { isAlias, isMap, isScalar, isSeq } = yaml()
  if (isAlias(node)) return readNode(node.resolve(context.document), shape, path, context)
  if (!node || (isScalar(node) && String(node.value ?? '').trim() === '')) return undefined
  if (shape.anyOf) {
    const fitting = shape.anyOf.find(({ type }) => type === (isMap(node) ? 'object' : typeOfScalar(node)))
    return readNode(node, fitting ?? { type: 'string' }, path, context)
  }
  if (shape.items) {
    const { items } = shape
    return (isSeq(node) ? node.items : [node])
      .map((item, index) => readNode(item, items, [...path, index], context))
      .filter((item) => item !== undefined)
  }
  if (isScalar(node)) return readScalar(node, shape)
  if (isMap(node) && shape.type === 'object') return readMap(node, shape, path, context)
  if (shape.type === 'object') context.fail(path, problemMessages().listForSection)
  else if (isSeq(node)) context.fail(path, problemMessages().listForValue)
  else context.fail(path, problemMessages().sectionForValue)
  return undefined
}

const typeOfScalar = (node: unknown) => (yaml().isScalar(node) ? typeof node.value : undefined)

function readScalar({ value, source }: Scalar, shape: Shape): unknown {
  const text = (source ?? String(value)).trim()
  const word = text.normalize('NFKC').toLowerCase()
  if (shape.type === 'boolean') return FLAGS.get(word) ?? value
  if (shape.enum) return word
  if (shape.type === 'string') return text
  return shape.type === 'object' || Number.isNaN(Number(word)) ? value : Number(word)
}

function readMap(map: YAMLMap, shape: Shape, path: Path, context: ReadContext) {
  const entries = new Map<string, unknown>()
  for (const pair of map.items) {
    const key = String(pair.key)
    const keyShape = shapeOfKey(shape, key)
    if (entries.has(key)) context.fail([...path, key], problemMessages().repeated)
    else if (keyShape) entries.set(key, readNode(pair.value, keyShape, [...path, key], context))
    else context.warn([...path, key], unknownKey(key, shape))
  }
  return Object.fromEntries([...entries].filter(([, value]) => value !== undefined))
}

export function unknownKey(key: string, shape: Shape, verdict = problemMessages().ignoredKey) {
  if (/^\s/.test(key)) return problemMessages().wideIndent
  const suggestion = suggestKey(key, shape)
  return suggestion ? problemMessages().didYouMean(verdict, suggestion) : verdict
}

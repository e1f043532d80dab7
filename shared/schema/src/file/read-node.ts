import type { Document, Scalar, YAMLMap } from 'yaml'
import type { Path } from '../diff.ts'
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
  if (shape.type === 'object') context.fail(path, 'must hold keys, not a list')
  else if (isSeq(node)) context.fail(path, 'must be one value, not a list; quote text that starts with "["')
  else context.fail(path, 'must be one value; quote text that starts with "{" or contains ": "')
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
    if (entries.has(key)) context.fail([...path, key], 'appears twice')
    else if (keyShape) entries.set(key, readNode(pair.value, keyShape, [...path, key], context))
    else context.warn([...path, key], unknownKey(key, shape))
  }
  return Object.fromEntries([...entries].filter(([, value]) => value !== undefined))
}

export function unknownKey(key: string, shape: Shape, verdict = 'is not a known key and is ignored') {
  if (/^\s/.test(key)) return 'is ignored, because it is indented with a full-width or no-break space'
  const suggestion = suggestKey(key, shape)
  return `${verdict}${suggestion ? `; did you mean "${suggestion}"?` : ''}`
}

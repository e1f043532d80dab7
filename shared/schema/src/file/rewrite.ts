import type { Document, YAMLMap, YAMLSeq } from 'yaml'
import { isRecord, sameValue } from '../diff.ts'
import { parsePersona, toPlainLines } from './parse.ts'
import { yaml } from './yaml.ts'

/**
 * The text of a valid file (or of none, `''`), changed to hold `next`. Comments, unknown keys, key order,
 * line endings and a BOM stay. `next` may be anything: parse the result to validate it.
 */
export function rewritePersona(text: string, next: unknown): string {
  const { isNode, parseDocument } = yaml()
  const { persona } = parsePersona(text)
  if (persona && sameValue(persona, next)) return text
  const document: Document = parseDocument(markBlanks(toPlainLines(text)))
  expandAliases(document)
  const contents = reconcile(document, document.contents, persona, next)
  document.contents = isNode(contents) ? contents : null
  const written = document.toString({ lineWidth: 0, flowCollectionPadding: false }).replaceAll(BLANK, '')
  const bom = text.startsWith('\uFEFF') ? '\uFEFF' : ''
  return bom + (text.includes('\r\n') ? written.replaceAll('\n', '\r\n') : written)
}

/** Each comment of a YAML text, with its `#`. */
export function commentsIn(text: string): string[] {
  return [...new (yaml().Lexer)().lex(toPlainLines(text))]
    .filter((lexeme) => lexeme.startsWith('#'))
    .map((comment) => comment.trimEnd())
}

const BLANK = ' persona-core-blank-value'

/** The library takes the comments below a key with no value for that value's own, and would indent them. */
function markBlanks(text: string): string {
  const { isScalar, parseDocument, visit } = yaml()
  const cuts: number[] = []
  visit(parseDocument(text), {
    Pair(_, { key, value }) {
      const end = isScalar(key) ? key.range?.[1] : undefined
      const blank = isScalar(value) && value.value === null && !value.source && !value.anchor
      if (blank && end && text[end] === ':') cuts.push(end + 1)
    },
  })
  return [0, ...cuts].map((start, index) => text.slice(start, cuts[index])).join(BLANK)
}

/** An edit to an anchored value must not reach the other places that use it. */
function expandAliases(document: Document) {
  const { visit } = yaml()
  const values = new Map<unknown, unknown>()
  visit(document, { Alias: (_, alias) => void values.set(alias, alias.toJS(document)) })
  visit(document, {
    Alias: (_, alias) => (values.has(alias) ? document.createNode(values.get(alias)) : undefined),
  })
}

function reconcile(document: Document, node: unknown, before: unknown, after: unknown): unknown {
  const { isMap, isNode, isSeq } = yaml()
  if (node && sameValue(before, after)) return node
  if (isMap(node) && (isRecord(after) || after === undefined)) {
    const [from, to] = [isRecord(before) ? before : {}, after ?? {}]
    for (const key of Object.keys({ ...from, ...to })) {
      if (sameValue(from[key], to[key])) continue
      const child = reconcile(document, node.get(key, true), from[key], to[key])
      if (child === undefined) removeKey(node, key)
      else node.set(document.createNode(key), child)
    }
    return node.items.length > 0 ? node : undefined
  }
  if (isSeq(node) && Array.isArray(before) && Array.isArray(after)) {
    return reconcileList(document, node, before, after)
  }
  if (after === undefined) return undefined
  const created = document.createNode(after, { aliasDuplicateObjects: false })
  if (isNode(node)) Object.assign(created, { comment: node.comment, commentBefore: node.commentBefore })
  return created
}

/** An entry that stays keeps its node, and so its comments, wherever it moves. */
function reconcileList(document: Document, list: YAMLSeq, before: unknown[], after: unknown[]) {
  const { isScalar } = yaml()
  const nodes = list.items.filter((item) => !isScalar(item) || String(item.value ?? '').trim() !== '')
  const unused = new Set(before.keys())
  const origins = after.map((item) => {
    const origin = [...unused].find((index) => sameValue(before[index], item))
    return origin !== undefined && unused.delete(origin) ? origin : undefined
  })
  list.items = after.map((item, index) => {
    const origin = origins[index] ?? (unused.has(index) ? index : -1)
    return reconcile(document, nodes[origin], before[origin], item)
  })
  if (after.some(isRecord)) list.flow = false
  return list
}

/** A key with a comment is left blank, which means absent, so that the comment still stands by what it explains. */
function removeKey(map: YAMLMap, name: string) {
  const { isNode, Scalar } = yaml()
  const pair = map.items.find(({ key }) => String(key) === name)
  if (!pair) return
  const above = (isNode(pair.key) && pair.key.commentBefore) || (pair === map.items[0] && map.commentBefore)
  const beside = isNode(pair.value) ? pair.value.comment : undefined
  if (above || beside) pair.value = Object.assign(new Scalar(BLANK.trim()), { comment: beside })
  else map.delete(name)
}

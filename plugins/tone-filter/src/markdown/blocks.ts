// Follows CommonMark's block structure a line at a time, since a parser needs the whole document first.

import { htmlBlockNames, htmlRawNames } from 'micromark-util-html-tag-name'

/** A blockquote, or the indent of a list item's content. */
type Container = 'quote' | number

type Leaf =
  | { readonly kind: 'none' | 'paragraph' }
  | { readonly kind: 'fence'; readonly marker: string }
  | { readonly kind: 'html'; readonly end: RegExp }
  /** The author may mean something other than what the syntax says, so nothing more is prose. */
  | { readonly kind: 'ambiguous' }

/** CommonMark's open blocks after a line, and what that line was. */
export interface BlockState {
  readonly containers: readonly Container[]
  readonly leaf: Leaf
  /** `protected` is text that is not hers to reword: a quotation, a table, markup. */
  readonly line: 'code' | 'protected' | 'prose'
  /** The line carries on the paragraph above it. */
  readonly continues?: boolean
  /** The innermost list item has no content yet, so a blank line ends it. */
  readonly inEmptyItem?: boolean
}

const NONE: Leaf = { kind: 'none' }
const AMBIGUOUS: BlockState = { containers: [], leaf: { kind: 'ambiguous' }, line: 'code' }
export const NO_BLOCKS: BlockState = { containers: [], leaf: NONE, line: 'code' }

/** No real reply nests lists and quotes this deep, and the limit bounds the work for each line. */
const MAX_DEPTH = 32
const BLANK = /^ *$/
const QUOTE = /^ {0,3}> ?/
const ITEM = /^( {0,3}(?:[-+*]|(\d{1,9})[.)]))( +|$)/
const RULE = /^ {0,3}([-*_]) *\1 *\1(?:\1| )*$/
const UNDERLINE = /^ {0,3}(?:=+|-+) *$/
const HEADING = /^ {0,3}#{1,6}(?: |$)/
const FENCE = /^ {0,3}(`{3,}(?=[^`]*$)|~{3,})/
const CLOSING_FENCE = /^ {0,3}(`+|~+) *$/
const MARKUP_OR_TABLE = /^ *(?:<|[-: ]*\|)|^ {4}/

const RAW = htmlRawNames.join('|')
const HTML_BLOCKS: readonly (readonly [start: RegExp, end: RegExp])[] = [
  [new RegExp(`^ *<(?:${RAW})(?:[ >]|$)`, 'i'), new RegExp(`</(?:${RAW})>`, 'i')],
  [/^ *<!--/, /-->/],
  [/^ *<\?/, /\?>/],
  [/^ *<![a-z]/i, />/],
  [/^ *<!\[CDATA\[/, /\]\]>/],
  [new RegExp(`^ *</?(?:${htmlBlockNames.join('|')})(?:[ >]|/>|$)`, 'i'), BLANK],
]
const LONE_TAG =
  /^ *<(?:[a-z][a-z\d-]*(?: +[a-z_:][\w.:-]*(?: *= *(?:[^ "'=<>`]+|'[^']*'|"[^"]*"))?)* *\/?|\/[a-z][a-z\d-]* *)> *$/i

/** Reads one line, or just its beginning, by CommonMark's block rules. */
export function readLine(open: BlockState, line: string): BlockState {
  const { leaf } = open
  if (leaf.kind === 'ambiguous') return open
  const { depth, rest } = enterContainers(open, expandTabs(line))
  const inside = depth === open.containers.length
  const { containers } = open

  if (leaf.kind === 'fence') {
    // A fence that its list item cuts short was almost surely meant to go on.
    if (!inside) return AMBIGUOUS
    const closed = CLOSING_FENCE.exec(rest)?.[1]?.startsWith(leaf.marker)
    return { containers, leaf: closed ? NONE : leaf, line: 'code' }
  }
  if (leaf.kind === 'html') {
    if (!inside) return AMBIGUOUS
    return { containers, leaf: leaf.end.test(rest) ? NONE : leaf, line: 'code' }
  }
  return openBlocks(open, containers.slice(0, depth), rest)
}

function expandTabs(line: string): string {
  return line.split('\t').reduce((left, right) => left + ' '.repeat(4 - (left.length % 4)) + right)
}

function enterContainers({ containers, inEmptyItem }: BlockState, line: string) {
  let rest = line
  let depth = 0
  for (const container of containers) {
    if (container === 'quote') {
      if (!QUOTE.test(rest)) break
      rest = rest.replace(QUOTE, '')
    } else {
      const blank = BLANK.test(rest)
      if (blank ? inEmptyItem && depth === containers.length - 1 : !BLANK.test(rest.slice(0, container)))
        break
      rest = rest.slice(container)
    }
    depth++
  }
  return { depth, rest }
}

function openBlocks(open: BlockState, containers: Container[], line: string): BlockState {
  let rest = line
  let continues = open.leaf.kind === 'paragraph'
  const inside = containers.length === open.containers.length
  const afterParagraph = continues && inside
  const entered = containers.length

  while (containers.length <= MAX_DEPTH) {
    const interrupts = continues && inside
    if (RULE.test(rest) || (interrupts && UNDERLINE.test(rest)))
      return { containers, leaf: NONE, line: 'code' }
    const indent = itemIndent(rest, interrupts)
    // Parsers disagree on whether such an item, inside a new block, can end the paragraph above.
    if (indent && afterParagraph && !itemIndent(rest, true)) return AMBIGUOUS
    if (QUOTE.test(rest)) {
      containers.push('quote')
      rest = rest.replace(QUOTE, '')
    } else if (indent) {
      containers.push(indent)
      rest = rest.slice(indent)
    } else if (BLANK.test(rest)) {
      return { containers, leaf: NONE, line: 'code', inEmptyItem: containers.length > entered }
    } else {
      return openLeaf(rest, containers, continues ? open.containers : undefined)
    }
    continues = false
  }
  return AMBIGUOUS
}

function itemIndent(rest: string, interrupts: boolean): number | undefined {
  const [whole, marker = '', start = '1', gap = ''] = ITEM.exec(rest) ?? []
  if (whole === undefined) return undefined
  const empty = whole.length === rest.length
  if (interrupts && (empty || start !== '1')) return undefined
  return marker.length + (empty || gap.length > 4 ? 1 : gap.length)
}

/** `paragraph` holds the containers of the paragraph that plain text would continue. */
function openLeaf(
  rest: string,
  containers: readonly Container[],
  paragraph?: readonly Container[],
): BlockState {
  if (rest.startsWith('    ')) {
    if (!paragraph) return { containers, leaf: NONE, line: 'code' }
  } else {
    const marker = FENCE.exec(rest)?.[1]
    if (marker) return { containers, leaf: { kind: 'fence', marker }, line: 'code' }
    if (HEADING.test(rest)) {
      return { containers, leaf: NONE, line: containers.includes('quote') ? 'protected' : 'prose' }
    }
    const end = HTML_BLOCKS.find(([start]) => start.test(rest))?.[1]
    if (end) return { containers, leaf: end.test(rest) ? NONE : { kind: 'html', end }, line: 'code' }
    if (LONE_TAG.test(rest)) {
      if (!paragraph) return { containers, leaf: { kind: 'html', end: BLANK }, line: 'code' }
      // Parsers disagree on whether it continues a paragraph in an outer block.
      if (paragraph.length > containers.length) return AMBIGUOUS
    }
  }
  const within = paragraph ?? containers
  return {
    containers: within,
    leaf: { kind: 'paragraph' },
    line: within.includes('quote') || MARKUP_OR_TABLE.test(rest) ? 'protected' : 'prose',
    continues: paragraph !== undefined,
  }
}

import type { Nodes } from 'mdast'
import { fromMarkdown } from 'mdast-util-from-markdown'
import { gfmFromMarkdown } from 'mdast-util-gfm'
import { gfm } from 'micromark-extension-gfm'

/** All that a rewrite must leave alone, as a real Markdown parser sees it: the tree, less the words of its text. */
export function protectedStructureOf(markdown: string): string {
  const tree = fromMarkdown(markdown, { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] })
  return JSON.stringify(strip(tree, false))
}

function strip(node: Nodes, quoted: boolean): unknown[] {
  if (node.type === 'text') return quoted ? [node.value] : (node.value.match(/\d+(?:[.,]\d+)*/g) ?? [])
  const { position: _position, ...fields } = node
  if (!('children' in node)) return [fields]
  const inQuote = quoted || node.type === 'blockquote'
  return [{ ...fields, children: node.children.flatMap((child) => strip(child, inQuote)) }]
}

// Reads YAML's syntax, within limits, and says in plain words what is wrong with it.

import type { CST, Document, YAMLError } from 'yaml'
import { problemMessages } from '../languages/problem-messages.ts'
import type { Problem } from '../problem.ts'
import { yaml } from './yaml.ts'

/** The schema goes nine levels deep. The library recurses, and overflows the stack at some hundreds. */
const MAX_DEPTH = 50
/** The library searches the whole document for each alias, so thousands of them take many seconds. */
const MAX_ALIASES = 200

type LineAt = (offset: number) => number
type Read = { readonly document: Document; readonly lineAt: LineAt } | { readonly problem: Problem }

export function readDocument(source: string): Read {
  const { Composer, Lexer, LineCounter, Parser } = yaml()
  const messages = problemMessages()
  const lines = new LineCounter()
  lines.addNewLine(0)
  const lineAt: LineAt = (offset) => lines.linePos(offset).line
  const refuse = (offset: number, message: string) => ({ problem: { line: lineAt(offset), message } })

  // The parser is fed by hand, so that it stops at a limit and not at the end of the file.
  const parser = new Parser(lines.addNewLine)
  const tokens: CST.Token[] = []
  let aliases = 0
  for (const lexeme of new Lexer().lex(source)) {
    tokens.push(...parser.next(lexeme))
    if (parser.stack.length > MAX_DEPTH) return refuse(parser.offset, messages.tooDeep(MAX_DEPTH))
    if (lexeme.startsWith('*') && ++aliases > MAX_ALIASES)
      return refuse(parser.offset, messages.tooManyAliases(MAX_ALIASES))
  }
  tokens.push(...parser.end())

  // Repeated keys are found while reading the values, where their path is known.
  const [first, second] = new Composer({ uniqueKeys: false }).compose(tokens, true, source.length)
  const document = first as Document
  // One slip makes the parser stumble several times, and only the first is worth reading.
  const [error] = document.errors
  if (error) {
    const line = lineAt(error.pos[0])
    const text = source.split('\n')[line - 1] ?? ''
    const key = /^[\s-]*(\w+)\s*[:：]/.exec(text)?.[1]
    return { problem: { line, key, message: messages.notYaml(messages.syntax[causeOf(error, text)]) } }
  }
  if (second) return refuse(second.range[0], messages.notYaml(messages.syntax.secondDocument))
  const problem = aliases > 0 ? aliasProblem(document, lineAt) : undefined
  return problem ? { problem } : { document, lineAt }
}

/** The library's own messages are in English, and in the terms of the YAML specification. */
function causeOf({ code, message }: YAMLError, line: string) {
  if (code === 'TAB_AS_INDENT') return 'tab'
  if (code === 'BAD_DQ_ESCAPE') return 'escape'
  if (line.startsWith('```')) return 'fence'
  if (/:[\u00a0\u3000]/.test(line)) return 'wideSpace'
  if (/^[\s-]*\w+：/.test(line)) return 'wideColon'
  if (/^[\s-]*\w+:\S/.test(line)) return 'noSpace'
  if (/closing|end with a/.test(message)) return 'unclosed'
  return /(:|^\s*-)\s+[{[*&@`%"']|: .*: /.test(line) ? 'needsQuotes' : 'layout'
}

function aliasProblem(document: Document, lineAt: LineAt): Problem | undefined {
  const { isAlias, visit } = yaml()
  const anchors = new Set<string | undefined>()
  let problem: Problem | undefined
  visit(document, {
    Node(_, node) {
      if (!isAlias(node)) anchors.add(node.anchor)
      else if (!anchors.has(node.source))
        problem ??= { line: lineAt(node.range?.[0] ?? 0), message: problemMessages().aliasLeadsNowhere }
    },
  })
  try {
    // Only for its check: it refuses aliases of aliases that multiply without bound.
    if (!problem) document.toJS({ mapAsMap: true })
    return problem
  } catch {
    return { message: problemMessages().aliasesMultiply }
  }
}

// Turns the text of persona.yaml into a persona, or into problems with their lines.

import * as v from 'valibot'
import type { Document, YAMLError } from 'yaml'
import type { Path } from '../diff.ts'
import { type Persona, PersonaSchema } from '../persona.ts'
import type { Problem } from '../problem.ts'
import { readNode } from './read-node.ts'
import { personaJsonSchema } from './shape.ts'
import { yaml } from './yaml.ts'

/** Room for an imported card with a large lorebook, and still quick to parse on a turn's path. */
export const MAX_PERSONA_BYTES = 512 * 1024
export const TOO_LARGE: Problem = { message: `is larger than the limit of ${MAX_PERSONA_BYTES / 1024} KB` }
/** About a screenful. More are usually one mistake repeated. */
const MAX_PROBLEMS = 20

/** `persona` is present exactly when `errors` is empty. */
export interface ParsedPersona {
  readonly persona?: Persona
  readonly errors: readonly Problem[]
  readonly warnings: readonly Problem[]
}

export const toPlainLines = (text: string) => text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n')

export function parsePersona(text: string): ParsedPersona {
  const { LineCounter, parseDocument } = yaml()
  if (new TextEncoder().encode(text).length > MAX_PERSONA_BYTES) return { errors: [TOO_LARGE], warnings: [] }
  const source = toPlainLines(text)
  const lineCounter = new LineCounter()
  // Repeated keys are found while reading, where their path is known.
  const document = parseDocument(source, { lineCounter, prettyErrors: false, uniqueKeys: false })

  // One slip makes the parser stumble several times, and only the first is worth reading.
  const [firstError] = document.errors
  if (firstError) {
    const { line } = lineCounter.linePos(firstError.pos[0])
    return { errors: [syntaxProblem(firstError, line, source.split('\n')[line - 1] ?? '')], warnings: [] }
  }

  const errors: Problem[] = []
  const warnings: Problem[] = []
  const reportTo = (problems: Problem[]) => (path: Path, message: string) => {
    if (problems.length >= MAX_PROBLEMS) return
    const { line } = lineCounter.linePos(offsetOf(document, path))
    problems.push({ line: Math.max(line, 1), key: path.join('.') || undefined, message })
  }
  const fail = reportTo(errors)
  try {
    // Only for its checks: it refuses aliases that lead nowhere or multiply without bound.
    document.toJS({ mapAsMap: true })
  } catch (error) {
    return { errors: [{ message: `${(error as Error).message}; quote text that starts with "*"` }], warnings }
  }
  const value = readNode(document.contents, personaJsonSchema, [], {
    document,
    fail,
    warn: reportTo(warnings),
  })
  if (errors.length > 0) return { errors, warnings }

  const result = v.safeParse(PersonaSchema, value ?? {}, { abortPipeEarly: true })
  if (result.success) return { persona: result.output, errors, warnings }
  for (const issue of result.issues) fail(issue.path?.map(({ key }) => String(key)) ?? [], issue.message)
  return { errors, warnings }
}

function syntaxProblem(error: YAMLError, line: number, text: string): Problem {
  const key = /^[\s-]*(\w+)\s*[:：]/.exec(text)?.[1]
  return { line, key, message: `is not valid YAML: ${causeOf(error, text)}` }
}

function causeOf({ code, message }: YAMLError, text: string) {
  if (code === 'TAB_AS_INDENT') return 'indent with spaces, not tabs'
  if (code === 'MULTIPLE_DOCS') return 'a second "---" starts another document; remove it'
  if (text.startsWith('```')) return 'remove the Markdown fence around it'
  if (/:[\u00a0\u3000]/.test(text))
    return 'the space after the colon is full-width or no-break; use a plain one'
  if (/^[\s-]*\w+：/.test(text)) return 'a key ends with ": ", not with the full-width "："'
  if (/^[\s-]*\w+:\S/.test(text)) return 'put a space after the colon'
  if (/(:|^\s*-)\s+[{[*&@`%]|: .*: /.test(text)) return `${message}; if this is text, put it in quotes`
  return message
}

/** Where the path is written, or its nearest written ancestor. */
function offsetOf(document: Document, path: Path): number {
  const { isMap, isNode, isSeq } = yaml()
  if (path.length === 0) return document.contents?.range?.[0] ?? 0
  const parentPath = path.slice(0, -1)
  const parent = document.getIn(parentPath, true)
  const last = String(path.at(-1))
  const key = isMap(parent) ? parent.items.findLast((pair) => String(pair.key) === last)?.key : undefined
  const node = isSeq(parent) ? parent.items[Number(last)] : key
  return (isNode(node) ? node.range?.[0] : undefined) ?? offsetOf(document, parentPath)
}

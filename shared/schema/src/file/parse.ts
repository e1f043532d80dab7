// Turns the text of persona.yaml into a persona, or into problems with their lines.

import * as v from 'valibot'
import type { Document } from 'yaml'
import type { Path } from '../diff.ts'
import { problemMessages } from '../languages/problem-messages.ts'
import { type Persona, PersonaSchema } from '../persona.ts'
import type { Problem } from '../problem.ts'
import { readDocument } from './read-document.ts'
import { readNode } from './read-node.ts'
import { personaJsonSchema } from './shape.ts'
import { yaml } from './yaml.ts'

/** Room for an imported card with a large lorebook, and still quick to parse on a turn's path. */
export const MAX_PERSONA_BYTES = 512 * 1024
export const tooLarge = (): Problem => ({ message: problemMessages().tooLarge(MAX_PERSONA_BYTES / 1024) })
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
  if (new TextEncoder().encode(text).length > MAX_PERSONA_BYTES) return { errors: [tooLarge()], warnings: [] }
  const read = readDocument(toPlainLines(text))
  if ('problem' in read) return { errors: [read.problem], warnings: [] }
  const { document, lineAt } = read

  const errors: Problem[] = []
  const warnings: Problem[] = []
  const reportTo = (problems: Problem[]) => (path: Path, message: string) => {
    if (problems.length >= MAX_PROBLEMS) return
    problems.push({ line: lineAt(offsetOf(document, path)), key: path.join('.') || undefined, message })
  }
  const fail = reportTo(errors)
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

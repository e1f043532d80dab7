import { getField, type Persona, PersonaSchema, sameValue, withField } from '@persona-core/schema'
import { readValue } from '@persona-core/schema/file'
import type { PersonaChange } from 'dsh-persona-core-state'
import * as v from 'valibot'
import { editingMessages } from '../languages/editing-messages.ts'
import { nameUpTo, textUpTo } from './inputs.ts'

/** `key=value`, or `key+=value`, as a person or the model types it. */
export const Assignment = v.object({
  key: nameUpTo(200),
  value: textUpTo(20_000),
  add: v.optional(v.boolean()),
})
export type Assignment = v.InferOutput<typeof Assignment>

export function parseAssignment(line: string): Assignment {
  const [, key, plus, value] = /^([^\s=＝+]+)\s*(\+?)[=＝]\s*(.*)$/s.exec(line) ?? []
  if (key === undefined || value === undefined) {
    throw new Error(editingMessages().setUsage)
  }
  return { key, value, add: plus === '+' }
}

/** What the key would hold. Throws if that would not be a valid persona. */
export function assignedValue(persona: Persona, { key, value: text, add }: Assignment): unknown {
  const given = readValue(key, text)
  const value = add ? appended(getField(persona, key), given) : given
  const [issue] = v.safeParse(PersonaSchema, withField(persona, key, value) ?? {}).issues ?? []
  if (issue) throw new Error(`${v.getDotPath(issue)} ${issue.message}`)
  return value
}

export function toChanges(persona: Persona, assignments: readonly Assignment[]): PersonaChange[] {
  let draft = persona
  return assignments.map((assignment) => {
    const value = assignedValue(draft, assignment)
    draft = withField(draft, assignment.key, value) as Persona
    return { path: assignment.key.split('.'), value }
  })
}

/** New entries after a list's own, or a new line after a text's. What is there already is not repeated. */
export function appended(old: unknown, given: unknown): unknown {
  if (Array.isArray(old) && Array.isArray(given)) {
    return [...old, ...given.filter((item) => !old.some((kept) => sameValue(kept, item)))]
  }
  if (typeof old !== 'string' || typeof given !== 'string') return given ?? old
  return `\n${old}\n`.includes(`\n${given}\n`) ? old : `${old}\n${given}`
}

import { maskSecrets } from '@persona-core/secrets'
import * as v from 'valibot'
import { AskError } from './failure.ts'

// Reads JSON from what a model wrote, which may wrap it in reasoning, prose or a fence.

const THINKING = /^\s*<think>[\s\S]*?(?:<\/think>|$)/
const COMMENT = String.raw`(?:\s|//[^\n]*\n)*`
const SURE_OPENING = String.raw`\{${COMMENT}"|\[\s*(?:"|\{\s*")`
const OPENING = new RegExp(String.raw`(?<sure>${SURE_OPENING})|\{\s*(?:['}]|\w+\s*:)|\[`, 'g')
const STRING_OR_BRACKET = /"(?:[^"\\]|\\[\s\S])*"?|[{}[\]]/g

interface Span {
  readonly json: string
  /** It is fenced, or all that the model said. */
  readonly setApart: boolean
}

/** A value with none of an object schema's keys answers something else, even if the schema would let it pass. */
export function isMeantFor(schema: v.GenericSchema, value: object): boolean {
  const given = Object.keys(value)
  if (!('entries' in schema) || given.length === 0) return true
  return given.some((key) => key in (schema.entries as v.ObjectEntries))
}

/** Finds the JSON in a model's answer, masks its secrets and validates it. Throws an {@link AskError}. */
export async function readAnswer<T>(answer: string, schema: v.GenericSchema<unknown, T>): Promise<T> {
  const text = answer.replace(THINKING, '').trim()
  if (!text) throw new AskError('empty')

  const spans = findSpans(text).sort((a, b) => +b.setApart - +a.setApart || b.json.length - a.json.length)
  for (const { json, setApart } of spans) {
    const value = await parse(json)
    if (!value) continue
    // Brackets in a refusal or an aside must not pass for an answer with nothing in it.
    if (!isMeantFor(schema, value) || (Object.keys(value).length === 0 && !setApart)) continue

    const result = v.safeParse(schema, value, { abortEarly: true })
    if (result.success) return result.output
    // This was the answer, so a shorter one that validates can only be an example.
    if ('entries' in schema)
      throw new AskError('invalid', `at ${v.getDotPath(result.issues[0]) ?? 'the top'}`)
  }
  throw new AskError('invalid')
}

/** The outermost bracketed parts that might be JSON. */
function findSpans(text: string): Span[] {
  const spans: Span[] = []
  let searched = 0
  for (const { index, groups } of text.matchAll(OPENING)) {
    if (index < searched) continue
    const length = balancedLength(text.slice(index))
    // Repair would close the brackets, and half an answer would pass for a whole one.
    if (!length && groups?.sure) throw new AskError('truncated')
    if (!length) continue
    searched = index + length
    const setApart = length === text.length || /```\w*\s*$/.test(text.slice(Math.max(0, index - 20), index))
    spans.push({ json: text.slice(index, searched), setApart })
  }
  return spans
}

function balancedLength(text: string): number | undefined {
  let depth = 0
  for (const { 0: token, index } of text.matchAll(STRING_OR_BRACKET)) {
    if (token === '{' || token === '[') depth++
    if ((token === '}' || token === ']') && --depth === 0) return index + 1
  }
  return undefined
}

async function parse(json: string): Promise<object | undefined> {
  const { jsonrepair } = await import('jsonrepair')
  try {
    return JSON.parse(jsonrepair(json), (_key, value) =>
      typeof value === 'string' ? maskSecrets(value) : value,
    )
  } catch {
    return undefined
  }
}

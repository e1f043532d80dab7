// Keywords for the facts of an evaluation, written by a model that sees only the facts and the product's prompt.
import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import * as v from 'valibot'
import { keywordsQuestion } from '../src/learn/keywords.ts'
import { readRows } from './rows.ts'

/** As many as the product asks about in one call. */
const FACTS_PER_CALL = 20

const Completion = v.object({ choices: v.tuple([v.object({ message: v.object({ content: v.string() }) })]) })

type Keywords = Map<string, readonly string[]>

async function askModel(facts: readonly string[], url: string, model: string): Promise<Keywords> {
  const { KEYWORDS_API_KEY: key } = process.env
  const written: Keywords = new Map()
  for (let from = 0; from < facts.length; from += FACTS_PER_CALL) {
    const batch = facts.slice(from, from + FACTS_PER_CALL)
    const { system, prompt, schema } = keywordsQuestion(batch)
    const messages = [
      { role: 'system', content: system },
      { role: 'user', content: prompt },
    ]
    const response = await fetch(`${url.replace(/\/$/, '')}/chat/completions`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) },
      body: JSON.stringify({ model, messages, response_format: { type: 'json_object' } }),
    })
    if (!response.ok) throw new Error(`The keywords model answered HTTP ${response.status}.`)
    const [{ message }] = v.parse(Completion, await response.json()).choices
    const { keywords } = v.parse(schema, JSON.parse(message.content))
    for (const [index, fact] of batch.entries()) written.set(fact, keywords[index + 1] ?? [])
  }
  return written
}

/**
 * From `--keywords <file>`, with a line `{ fact, keywords }` for each fact, or from the OpenAI-compatible model
 * that `--url` and `--model` name. Nothing when neither is given.
 */
export async function keywordsFor(facts: readonly string[], args: string[]): Promise<Keywords | undefined> {
  const text = { type: 'string' } as const
  const { keywords, url, model } = parseArgs({
    args,
    options: { keywords: text, url: text, model: text },
  }).values
  if (keywords) {
    const rows = readRows<{ fact: string; keywords: string[] }>(
      resolve(process.env.INIT_CWD ?? '.', keywords),
    )
    return new Map(rows.map((row) => [row.fact, row.keywords]))
  }
  if (url && model) return askModel(facts, url, model)
  if (url || model) throw new Error('Give both --url and --model.')
  return undefined
}

// Turns the command line into the plan of a run.
import { parseArgs } from 'node:util'
import { start } from '@persona-core/testkit'
import { providerOf, UsageError } from './provider.ts'
import { SCENARIOS } from './scenarios/index.ts'
import type { Setup } from './trial.ts'

type Name = keyof typeof SCENARIOS

export interface Plan extends Setup {
  readonly scenarios: readonly Name[]
}

const NAMES = Object.keys(SCENARIOS) as Name[]

export const USAGE = `Usage:
  DEEPSEEK_API_KEY=<key> pnpm run eval live --model <id>
  LIVE_API_KEY=<key>     pnpm run eval live --model <id> --provider <one that dsh knows, such as openai>
                         pnpm run eval live --model <id> --url <OpenAI-compatible base URL> [--max-tokens <n>]
Add --only ${NAMES.join(',')} to choose scenarios, and --notes-first for a small model.
See docs/live-evaluation.md.`

function flagsOf(args: string[]) {
  const text = { type: 'string' } as const
  const options = {
    model: text,
    url: text,
    provider: text,
    only: text,
    'max-tokens': text,
    'notes-first': { type: 'boolean', default: false },
  } as const
  try {
    return parseArgs({ args, options }).values
  } catch (error) {
    throw new UsageError((error as Error).message)
  }
}

export function planOf(args: string[], env: NodeJS.ProcessEnv): Plan {
  const { only, 'max-tokens': limit, 'notes-first': notesFirst, ...choice } = flagsOf(args)
  const chosen = only?.split(',').map((name) => name.trim()) ?? NAMES
  const unknown = chosen.find((name) => !Object.hasOwn(SCENARIOS, name))
  if (unknown !== undefined) throw new UsageError(`There is no scenario "${unknown}".`)
  if (limit !== undefined && !/^[1-9]\d*$/.test(limit))
    throw new UsageError('--max-tokens must be a whole number above 0.')

  return {
    provider: providerOf({ ...choice, maxTokens: limit ? Number(limit) : undefined }, env),
    scenarios: NAMES.filter((name) => chosen.includes(name)),
    notesFirst,
    start,
  }
}

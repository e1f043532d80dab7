// A mistake in persona.yaml, with its place.

import { problemMessages } from './languages/problem-messages.ts'

export interface Problem {
  /** Counted from 1. Absent when the problem is with the file as a whole. */
  readonly line?: number
  /** A dotted path such as `voice.politeness` or `examples.0.reply`. */
  readonly key?: string
  readonly message: string
}

export function formatProblem({ line, key, message }: Problem): string {
  return ['persona.yaml', line && problemMessages().line(line), key]
    .filter(Boolean)
    .join(', ')
    .concat(': ', message)
}

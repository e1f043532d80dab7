import { homedir } from 'node:os'
import { resolve } from 'node:path'
import * as v from 'valibot'

export const TypedPath = v.pipe(v.string(), v.nonEmpty('Give the path of a file.'))
export const Confirmed = v.optional(v.boolean(), false)

/** A path as people type or paste it: relative, from `~`, or in the quotes that file managers add. */
export const resolveTyped = (cwd: string, typed: string): string =>
  resolve(cwd, typed.replace(/^(["'])(.*)\1$/, '$2').replace(/^~(?=[\\/])/, homedir))

/** Splits a trailing `--yes` from the rest of a command line. */
export function splitConfirmation(line: string): { rest: string; confirmed: boolean } {
  const rest = line.replace(/(^|\s)--yes$/, '')
  return { rest: rest.trim(), confirmed: rest !== line }
}

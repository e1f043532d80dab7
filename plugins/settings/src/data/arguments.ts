import { homedir } from 'node:os'
import { resolve } from 'node:path'
import * as v from 'valibot'
import { dataMessages } from '../languages/data-messages.ts'

export const TypedPath = v.pipe(
  v.string(),
  v.nonEmpty(() => dataMessages().givePath),
)
export const Flag = v.optional(v.boolean(), false)

/** A path as people type or paste it: relative, from `~`, or in the quotes that file managers add. */
export const resolveTyped = (cwd: string, typed: string): string =>
  resolve(cwd, typed.replace(/^(["'])(.*)\1$/, '$2').replace(/^~(?=[\\/])/, homedir))

const FLAG = /(?:^|\s)--(yes|drop-marks|revive)(?=\s|$)/g

/** Splits the flags from the rest of a command line. */
export function splitFlags(line: string) {
  const flags = Array.from(line.matchAll(FLAG), ([, name]) => name)
  return {
    rest: line.replace(FLAG, '').trim(),
    confirmed: flags.includes('yes'),
    dropMarks: flags.includes('drop-marks'),
    revive: flags.includes('revive'),
  }
}

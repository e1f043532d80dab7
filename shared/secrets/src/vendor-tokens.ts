// Finds vendors' tokens with secretlint's recommended rules.
//
// The rules are called through their own interface, and not through @secretlint/core. Core is asynchronous,
// while masking runs inside synchronous code, and it lets a `secretlint-disable` comment hide a secret.

import { createRequire } from 'node:module'
import type * as Preset from '@secretlint/secretlint-rule-preset-recommend'
import type { SecretLintRuleContext, SecretLintSourceCode } from '@secretlint/types'
import type { Range } from './rule.ts'

/** Each plugin that masks must declare this package, since third-party code is not inlined. */
export const PRESET = '@secretlint/secretlint-rule-preset-recommend'

/**
 * The first three report a whole URL or the name before a key, where assignments.ts masks just the secret.
 * The last finds no secrets, and only reads `secretlint-disable` comments.
 */
const UNUSED_RULES = /-(?:basicauth|database-connection-string|aws|filter-comments)$/
/** The rules ignore a token that touches a letter, even a Japanese one or the n of an escaped line break. */
const FALSE_NEIGHBOURS = /[^\s!-~]+|\\[nrt]/g

/** Every vendor's token is longer than this. Most texts have no such run, and are spared the rules and their loading. */
const LONG_RUN = /[!-~]{16}/

let scanners: typeof Preset.rules | undefined

export function findVendorTokens(text: string): Range[] {
  if (!LONG_RUN.test(text)) return []
  // Loading takes some 30 ms, which is kept out of dsh's boot.
  scanners ??= (createRequire(import.meta.url)(PRESET) as typeof Preset).rules.filter(
    ({ meta }) => !UNUSED_RULES.test(meta.id),
  )
  const found: Range[] = []
  const context: SecretLintRuleContext = {
    sharedOptions: {},
    // Only the positions are used, so no message is put into words.
    createTranslator: () => (messageId) => ({ message: '', messageId: String(messageId), data: undefined }),
    report: ({ range: [start, end] }) => void found.push({ start, end }),
    ignore() {},
  }
  const content = text.replace(FALSE_NEIGHBOURS, (run) => ' '.repeat(run.length))
  const source = { content, contentType: 'text', ext: '.txt' } as SecretLintSourceCode
  for (const scanner of scanners) scanner.create(context, {}).file?.(source)
  return found.sort((a, b) => a.start - b.start)
}

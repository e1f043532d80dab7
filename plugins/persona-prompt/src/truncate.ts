import { estimateTokens } from '@persona-core/text'

/** The start of `text`, costing about `tokens` at most. */
export function truncateToTokens(text: string, tokens: number): string {
  const share = tokens / estimateTokens(text)
  return share >= 1 ? text : `${text.slice(0, Math.floor(text.length * share)).toWellFormed()}…`
}

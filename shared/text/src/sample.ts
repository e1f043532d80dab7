/** At most `limit` characters, from both ends: people write before and after what they paste. */
export function headAndTail(text: string, limit: number): string {
  if (text.length <= limit) return text
  const half = Math.floor((limit - 1) / 2)
  return `${text.slice(0, half)}\n${text.slice(-half)}`.toWellFormed()
}

/** How often a global pattern matches. */
export function countOf(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0
}

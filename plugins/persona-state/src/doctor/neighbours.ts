const SECTIONS = /^(?:(?:soul|friend|tavern|mnemon|memory|lingshu):|dsh:auto-memory|memory$)/
const ROWS = /^(?:soul|tavern|mnemon|auto-memory|persona-memory|dsh-mneme|dsh-memory|dsh-friend-.*)$/

/** A warning if another persona or memory plugin shows among the host's rows or prompt sections. */
export function neighbourWarnings(rows: readonly string[], sections: readonly string[]): string[] {
  const found = [
    ...rows.filter((row) => ROWS.test(row)).map((row) => `row "${row}"`),
    ...sections.filter((name) => SECTIONS.test(name)).map((name) => `section "${name}"`),
  ]
  if (found.length === 0) return []
  return [
    `Another persona or memory plugin is on (${found.join(', ')}), so the model may be told two characters, ` +
      'or the same memories twice. Disable one in cordis.patch.yml.',
  ]
}

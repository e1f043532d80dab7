import { doctorMessages } from '../languages/doctor-messages.ts'

const SECTIONS = /^(?:(?:soul|friend|tavern|mnemon|memory|lingshu):|dsh:auto-memory|memory$)/
const ROWS = /^(?:soul|tavern|mnemon|auto-memory|persona-memory|dsh-mneme|dsh-memory|dsh-friend-.*)$/

/** A warning if another persona or memory plugin shows among the host's rows or prompt sections. */
export function neighbourWarnings(rows: readonly string[], sections: readonly string[]): string[] {
  const { neighbour } = doctorMessages()
  const found = [
    ...rows.filter((row) => ROWS.test(row)).map(neighbour.row),
    ...sections.filter((name) => SECTIONS.test(name)).map(neighbour.section),
  ]
  if (found.length === 0) return []
  return [neighbour.warning(found.join(', '))]
}

import * as v from 'valibot'
import type { Surroundings } from '../contract/index.ts'
import type { Tokens } from '../host/llm.ts'
import { AskError } from './failure.ts'

const DAY_MS = 86_400_000
/** The longest period that `/persona usage` reports. */
const DAYS_KEPT = 30

const Row = v.object({
  day: v.string(),
  purpose: v.string(),
  calls: v.number(),
  input: v.number(),
  output: v.number(),
})
type Row = v.InferOutput<typeof Row>

export interface Spending extends Tokens {
  readonly purpose: string
  readonly calls: number
}

export type Ledger = ReturnType<typeof createLedger>

export const totalOf = (rows: readonly Tokens[]) => rows.reduce((sum, row) => sum + row.input + row.output, 0)

/** Tokens spent by day and purpose, shared by all processes. Days are the machine's own. */
export function createLedger(surroundings: Surroundings, cap: number | false) {
  const file = surroundings.document('background/usage.json', {
    version: 1,
    schema: v.object({ rows: v.array(Row) }),
    initial: { rows: [] },
  })
  const daysAgo = (days: number) => {
    const date = new Date(surroundings.now() - days * DAY_MS)
    return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10)
  }

  return {
    today: () => daysAgo(0),

    /**
     * Charges the most that a call can cost before it is made, so that neither calls made at once nor a crash
     * can slip past the cap. The function returned puts the real cost in its place.
     */
    async reserve(purpose: string, most: Tokens): Promise<(spent: Tokens) => Promise<unknown>> {
      const day = daysAgo(0)
      const oldest = daysAgo(DAYS_KEPT)
      await file.update(({ rows }) => {
        if (cap !== false && totalOf([most, ...rows.filter((row) => row.day === day)]) > cap)
          throw new AskError('capped')
        const kept = rows.filter((row) => row.day > oldest)
        return { rows: merge([...kept, { day, purpose, calls: 1, ...most }]) }
      })
      return (spent) =>
        file.update((current) => {
          const row = current.rows.find((row) => row.day === day && row.purpose === purpose)
          if (!row) return current
          const input = spent.input - most.input
          const output = spent.output - most.output
          return { rows: merge([...current.rows, { day, purpose, calls: 0, input, output }]) }
        })
    },

    /** By purpose, over the last `days` days, today included. */
    spending(days: number): Spending[] {
      const [before, today] = [daysAgo(days), daysAgo(0)]
      const rows = file.read().rows.filter(({ day }) => day > before && day <= today)
      return merge(rows.map((row) => ({ ...row, day: '' }))).map(({ day: _, ...spending }) => spending)
    },
  }
}

function merge(rows: readonly Row[]): Row[] {
  const groups = Map.groupBy(rows, ({ day, purpose }) => `${day} ${purpose}`)
  return [...groups.values()].map((group) =>
    group.reduce((sum, row) => ({
      day: row.day,
      purpose: row.purpose,
      calls: sum.calls + row.calls,
      input: sum.input + row.input,
      output: sum.output + row.output,
    })),
  )
}

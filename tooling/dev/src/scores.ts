// Prints what an evaluation has counted.
export type Scores = Record<string, Record<string, { count: number; total: number }>>

const percent = (count: number, total: number) => Math.round((count / total) * 10_000) / 100

/** A metric with nothing to count has no percentage, and is left out. */
export function percentages(scores: Scores): Record<string, Record<string, number>> {
  return Object.fromEntries(
    Object.entries(scores).map(([set, metrics]) => [
      set,
      Object.fromEntries(
        Object.entries(metrics)
          .filter(([, { total }]) => total > 0)
          .map(([metric, { count, total }]) => [metric, percent(count, total)]),
      ),
    ]),
  )
}

export function table(scores: Scores): string {
  const metrics = [...new Set(Object.values(scores).flatMap(Object.keys))]
  const header = ['set', ...metrics]
  const rows = Object.entries(scores).map(([set, scored]) => [
    set,
    ...metrics.map((metric) => {
      const { count, total } = scored[metric] ?? { count: 0, total: 0 }
      return total ? `${((count / total) * 100).toFixed(1)}% (${count}/${total})` : '-'
    }),
  ])
  const lines = [header, ...rows]
  const widths = header.map((_, column) => Math.max(...lines.map((line) => line[column]?.length ?? 0)))
  return lines
    .map((line) =>
      line
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join('  ')
        .trimEnd(),
    )
    .join('\n')
}

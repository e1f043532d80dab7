import { useLanguage } from '../language.ts'

export interface Series {
  readonly label: string
  /** Oldest first. */
  readonly points: readonly { readonly at: number; readonly value: number }[]
}

interface Scale {
  readonly label: string
  readonly min?: number
  readonly max?: number
}

const DAY = 86_400_000
const share = (value: number, min: number, max: number) =>
  Math.min(1, Math.max(0, (value - min) / (max - min)))

/** Lines over time. The legend gives each line's latest value, so nothing depends on seeing it. */
export function Chart({ label, series, min = 0, max = 1 }: Scale & { series: readonly Series[] }) {
  const language = useLanguage()
  const times = series.flatMap(({ points }) => points.map(({ at }) => at))
  if (times.length === 0) return null
  const [first, last] = [Math.min(...times), Math.max(...times)]
  const x = (at: number) => (first === last ? 50 : 100 * share(at, first, last))
  const y = (value: number) => 100 - 100 * share(value, min, max)
  const when = new Intl.DateTimeFormat(
    language,
    last - first > DAY ? { dateStyle: 'medium' } : { timeStyle: 'short' },
  )

  return (
    <figure className="pc-chart" aria-label={label}>
      <div className="pc-axis pc-hint" aria-hidden="true">
        <span>{max}</span>
        <span>{(min + max) / 2}</span>
        <span>{min}</span>
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path className="pc-grid" d="M0 0H100M0 50H100M0 100H100" />
        {series.map(({ label, points }, index) => {
          const steps = points.map(({ at, value }) => `${x(at)} ${y(value)}`)
          return (
            steps.length > 0 && (
              <g key={label} data-series={index % 4}>
                <path d={`M${steps.join('L')}`} />
                <path className="pc-dot" d={`M${steps.at(-1)}h0`} />
              </g>
            )
          )
        })}
      </svg>
      <div className="pc-split pc-hint">
        <span>{when.format(first)}</span>
        <span>{when.format(last)}</span>
      </div>
      <figcaption className="pc-inline pc-hint">
        {series.map(({ label, points }, index) => (
          <span key={label} data-series={index % 4}>
            {label} {points.at(-1)?.value.toFixed(2)}
          </span>
        ))}
      </figcaption>
    </figure>
  )
}

/** One value as a short bar. */
export function Meter({ label, value, min = 0, max = 1 }: Scale & { value: number }) {
  return <meter className="pc-meter" aria-label={label} min={min} max={max} value={value} />
}

import type { ReactNode } from 'react'
import { useLanguage } from '../language.ts'

export function Hint({ children }: { children: ReactNode }) {
  return <p className="pc-hint">{children}</p>
}

export function Tag({
  tone,
  children,
}: {
  tone?: 'info' | 'success' | 'warning' | 'error'
  children: ReactNode
}) {
  return (
    <span className="pc-tag" data-tone={tone}>
      {children}
    </span>
  )
}

/** Text exactly as it is, in a box that scrolls when it is long. */
export function Code({ label, children }: { label: string; children: string }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <figure className="pc-code" aria-label={label} tabIndex={0}>
      <pre className="pc-mono">{children}</pre>
    </figure>
  )
}

export function Time({ at, dateOnly }: { at: number; dateOnly?: boolean }) {
  const date = new Date(at)
  const style = { dateStyle: 'medium', timeStyle: dateOnly ? undefined : 'short' } as const
  return <time dateTime={date.toJSON()}>{date.toLocaleString(useLanguage(), style)}</time>
}

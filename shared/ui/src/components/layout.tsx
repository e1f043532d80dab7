import { type ReactNode, useId, useState } from 'react'
import { useLanguage } from '../language.ts'
import { useWords } from '../words.ts'
import { Button } from './buttons.tsx'

interface Titled {
  readonly title: string
  readonly description?: ReactNode
  readonly children?: ReactNode
}

/** The root of whatever we draw: it gives its children our type, colours and language. */
export function Surface({ className = '', children }: { className?: string; children: ReactNode }) {
  return (
    <div className={`pc-page ${className}`} lang={useLanguage()}>
      {children}
    </div>
  )
}

export function Section({ title, description, actions, children }: Titled & { actions?: ReactNode }) {
  const id = useId()
  return (
    <section className="pc-section" aria-labelledby={id}>
      <div className="pc-split">
        <div>
          <h3 id={id}>{title}</h3>
          {description && <p className="pc-hint">{description}</p>}
        </div>
        {actions && <Inline>{actions}</Inline>}
      </div>
      {children}
    </section>
  )
}

/** A line as in dsh's General settings: words on the left, a control or a value on the right. */
export function Row({ title, description, children }: Titled) {
  return (
    <div className="pc-row pc-split">
      <div>
        <div>{title}</div>
        {description && <div className="pc-hint">{description}</div>}
      </div>
      {children !== undefined && <Inline>{children}</Inline>}
    </div>
  )
}

export function Inline({ children }: { children: ReactNode }) {
  return <div className="pc-inline">{children}</div>
}

export function List({ label, children }: { label: string; children: ReactNode }) {
  return (
    <ul className="pc-list" aria-label={label}>
      {children}
    </ul>
  )
}

/** A card in a `List`, with small print and buttons at its foot. */
export function Item({
  meta,
  actions,
  children,
}: {
  meta?: ReactNode
  actions?: ReactNode
  children: ReactNode
}) {
  return (
    <li className="pc-card">
      <div className="pc-text">{children}</div>
      {(meta || actions) && (
        <div className="pc-split">
          <div className="pc-inline pc-hint">{meta}</div>
          <Inline>{actions}</Inline>
        </div>
      )}
    </li>
  )
}

/** Its children exist only while it is open. It opens by itself whenever `open` becomes true. */
export function Disclosure({ title, description, open = false, children }: Titled & { open?: boolean }) {
  const [shown, setShown] = useState(open)
  const [asked, setAsked] = useState(open)
  if (open !== asked) {
    setAsked(open)
    if (open) setShown(true)
  }
  return (
    <details className="pc-disclosure" open={shown} onToggle={(event) => setShown(event.currentTarget.open)}>
      <summary>
        {title} {description && <span className="pc-hint">{description}</span>}
      </summary>
      {shown && <div className="pc-stack">{children}</div>}
    </details>
  )
}

interface PagerProps {
  readonly offset: number
  readonly limit: number
  readonly total: number
  onChange(offset: number): void
}

/** Nothing while everything fits on the first page. */
export function Pager({ offset, limit, total, onChange }: PagerProps) {
  const t = useWords()
  if (offset === 0 && total <= limit) return null
  const end = Math.min(offset + limit, total)
  return (
    <nav className="pc-split" aria-label={t.pages}>
      <span className="pc-hint" aria-live="polite">
        {t.range(Math.min(offset + 1, end), end, total)}
      </span>
      <Inline>
        <Button small repeats disabled={offset === 0} onClick={() => onChange(Math.max(0, offset - limit))}>
          {t.previous}
        </Button>
        <Button small repeats disabled={end >= total} onClick={() => onChange(offset + limit)}>
          {t.next}
        </Button>
      </Inline>
    </nav>
  )
}

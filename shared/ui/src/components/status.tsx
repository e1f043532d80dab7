import { type ReactNode, useEffect, useState } from 'react'
import { type Query, refresh } from '../actions.ts'
import { setPageFlag, usePageFlag } from '../page-state.ts'
import { type Announcement, announcements } from '../task.ts'
import { useWords } from '../words.ts'
import { Button } from './buttons.tsx'

const SUCCESS_MS = 6000

interface NoticeProps {
  readonly tone?: 'info' | 'success' | 'warning' | 'error'
  readonly actions?: ReactNode
  readonly children: ReactNode
}

export function Notice({ tone = 'info', actions, children }: NoticeProps) {
  return (
    <div className="pc-notice pc-split" data-tone={tone} role={tone === 'error' ? 'alert' : undefined}>
      <div className="pc-text">{children}</div>
      {actions && <div className="pc-inline">{actions}</div>}
    </div>
  )
}

/** Says that there is nothing yet, and how something gets here. */
export function Empty({ title, children }: { title: string; children?: ReactNode }) {
  return (
    <div className="pc-empty">
      <div>{title}</div>
      {children && <div className="pc-hint">{children}</div>}
    </div>
  )
}

/** A query's loading and error states, around what shows its answer. */
export function Loaded<T>({ query, children }: { query: Query<T>; children(data: T): ReactNode }) {
  const t = useWords()
  const retry = (
    <Button small onClick={refresh}>
      {t.retry}
    </Button>
  )
  return (
    <>
      {query.error && (
        <Notice tone="error" actions={retry}>
          {query.error}
        </Notice>
      )}
      {query.data !== undefined && children(query.data)}
      {query.data === undefined && !query.error && <p className="pc-hint pc-loading">{t.loading}</p>}
    </>
  )
}

/** Shows the outcome of the latest task. An error stays until it is closed, and a lost connection until it is back. */
export function Announcer() {
  const t = useWords()
  const [latest, setLatest] = useState<Announcement | null>(null)
  const isUnreachable = usePageFlag('isUnreachable')
  useEffect(() => announcements.listen(setLatest), [])
  useEffect(() => {
    if (latest?.tone !== 'success') return
    const timer = setTimeout(() => setLatest(null), SUCCESS_MS)
    return () => clearTimeout(timer)
  }, [latest])

  const close = (
    <Button small variant="ghost" onClick={() => setLatest(null)}>
      {t.close}
    </Button>
  )
  return (
    <div className="pc-announcer" role="status">
      {isUnreachable && <Notice tone="error">{t.unreachable}</Notice>}
      {latest && !isUnreachable && (
        <Notice tone={latest.tone} actions={latest.tone === 'error' && close}>
          {latest.text}
        </Notice>
      )}
    </div>
  )
}

/** For a modal, outside which a screen reader hears nothing. It stands in for the one that floats over the chat. */
export function CoveringAnnouncer() {
  useEffect(() => {
    setPageFlag('isChatCovered', true)
    return () => setPageFlag('isChatCovered', false)
  }, [])
  return <Announcer />
}

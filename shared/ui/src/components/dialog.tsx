import { Modal } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactNode, useEffect, useRef, useState } from 'react'
import { discardDraft } from '../draft.ts'
import { ignoreRestOfDoubleClick } from '../input-guards.ts'
import { useLanguage } from '../language.ts'
import { useTask } from '../task.ts'
import { useWords } from '../words.ts'
import { Button, type ButtonProps } from './buttons.tsx'
import { CoveringAnnouncer, Notice } from './status.tsx'

const FOCUSABLE = ':is(input, textarea, select, button, summary, [tabindex="0"]):not(:disabled)'

interface DialogProps {
  readonly title: string
  /** The text of the button that goes ahead. */
  readonly confirm: string
  readonly danger?: boolean
  /** What its fields' `useDraft` keys begin with. Success and Cancel discard them; Escape keeps them. */
  readonly draft?: string
  readonly children: ReactNode
  /** The dialog closes when this succeeds, and shows its error when it does not. */
  onConfirm(): unknown
  onClose(): void
}

/** Open for as long as it is rendered. */
export function Dialog({ title, confirm, danger, draft, children, onConfirm, onClose }: DialogProps) {
  const t = useWords()
  const [error, setError] = useState<string>()
  const [busy, run] = useTask(setError)
  const form = useModal<HTMLFormElement>(onClose)

  function finish() {
    onClose()
    if (draft) discardDraft(draft)
  }

  return (
    <Modal open title={title} closeLabel={t.close} className="pc-dialog" onClose={onClose}>
      <form
        ref={form}
        className="pc-page"
        lang={useLanguage()}
        aria-busy={busy}
        onSubmit={(event) => {
          event.preventDefault()
          // React bubbles through portals, up to any form that holds the dialog's opener.
          event.stopPropagation()
          void run(async () => {
            await onConfirm()
            finish()
          })
        }}
      >
        {children}
        {error && <Notice tone="error">{error}</Notice>}
        <div className="pc-inline pc-end">
          <Button onClick={finish}>{t.cancel}</Button>
          <Button variant={danger ? 'danger' : 'primary'}>{confirm}</Button>
        </div>
      </form>
    </Modal>
  )
}

/** A modal as wide as a tab, for what is more than one question. Open for as long as it is rendered. */
export function Sheet({ title, children, onClose }: Pick<DialogProps, 'title' | 'children' | 'onClose'>) {
  const t = useWords()
  const content = useModal<HTMLDivElement>(onClose)
  return (
    <Modal open title={title} closeLabel={t.close} className="pc-dialog pc-sheet" onClose={onClose}>
      <div ref={content} className="pc-page" lang={useLanguage()} tabIndex={-1}>
        <div className="pc-panel">{children}</div>
        <CoveringAnnouncer />
      </div>
    </Modal>
  )
}

/** The modal of dsh 0.1 neither takes the focus nor keeps it, and its Escape also closes the settings behind. */
function useModal<Content extends HTMLElement>(onClose: () => void) {
  const content = useRef<Content>(null)
  const [opener] = useState(document.activeElement)

  useEffect(() => {
    // A sheet takes the focus itself, because its first control may still be loading.
    const first = content.current?.matches('[tabindex]')
      ? content.current
      : content.current?.querySelector<HTMLElement>(FOCUSABLE)
    first?.focus()
    ignoreRestOfDoubleClick()
    return () => {
      ignoreRestOfDoubleClick()
      if (opener instanceof HTMLElement) opener.focus()
    }
  }, [opener])

  useEffect(() => {
    function onKey(event: KeyboardEvent) {
      const isOnTop = [...document.querySelectorAll('.pc-dialog')].at(-1)?.contains(content.current)
      if (!isOnTop || (event.key !== 'Escape' && event.key !== 'Tab')) return
      event.stopImmediatePropagation()
      if (event.key === 'Escape') return onClose()
      const stops = [...(content.current?.querySelectorAll<HTMLElement>(FOCUSABLE) ?? [])]
      if (event.shiftKey) stops.reverse()
      if (document.activeElement !== stops.at(-1)) return
      event.preventDefault()
      stops[0]?.focus()
    }
    addEventListener('keydown', onKey, true)
    return () => removeEventListener('keydown', onKey, true)
  }, [onClose])

  return content
}

interface ConfirmButtonProps extends ButtonProps {
  readonly title: string
  /** What will happen, and whether it can be undone. */
  readonly message: string
  readonly children: string
  onConfirm(): unknown
}

/** Asks first. The dialog's button repeats this one's text. */
export function ConfirmButton({ title, message, onConfirm, ...button }: ConfirmButtonProps) {
  const [open, setOpen] = useState(false)
  return (
    <>
      <Button {...button} onClick={() => setOpen(true)} />
      {open && (
        <Dialog
          danger
          title={title}
          confirm={button.children}
          onConfirm={onConfirm}
          onClose={() => setOpen(false)}
        >
          <p className="pc-text">{message}</p>
        </Dialog>
      )}
    </>
  )
}

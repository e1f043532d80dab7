import { Modal } from '@deepseek-ai/dsh-client-ui-primitives'
import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react'
import { useWords } from '../words.ts'
import { Surface } from './layout.tsx'

const TAB_STOPS = ':is(button, summary, select, textarea, input, [tabindex="0"]):not(:disabled)'

/** A modal that is no form, open while it is rendered. That of dsh 0.1 neither takes the focus nor keeps it. */
export function Sheet({ title, onClose, children }: { title: string; onClose(): void; children: ReactNode }) {
  const t = useWords()
  const body = useRef<HTMLDivElement>(null)
  const [opener] = useState(document.activeElement)
  useEffect(() => {
    body.current?.focus()
    return () => {
      if (opener instanceof HTMLElement) opener.focus()
    }
  }, [opener])

  function keepFocusInside(event: KeyboardEvent<HTMLElement>) {
    const stops = [...(body.current?.closest('.pc-sheet')?.querySelectorAll<HTMLElement>(TAB_STOPS) ?? [])]
    if (event.shiftKey) stops.reverse()
    if (event.key !== 'Tab' || event.target !== stops.at(-1)) return
    event.preventDefault()
    stops[0]?.focus()
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys that bubble from the modal
    <span onKeyDown={keepFocusInside}>
      <Modal open title={title} closeLabel={t.close} className="pc-sheet" onClose={onClose}>
        <div ref={body} tabIndex={-1}>
          <Surface>{children}</Surface>
        </div>
      </Modal>
    </span>
  )
}

import { announce, Button, Dialog, Hint } from '@persona-core/ui'
import { useState } from 'react'
import type { Consequences } from '../manage/api.ts'
import { act, ask } from './actions.ts'
import { useText } from './text.ts'

function Named({ title, items }: { title: string; items: readonly string[] }) {
  if (items.length === 0) return null
  return (
    <div>
      <Hint>{title}</Hint>
      <ul className="pc-memory-consequences">
        {items.map((item) => (
          <li key={item}>{item}</li>
        ))}
      </ul>
    </div>
  )
}

/** Finds out what else would be erased before it asks, so that nobody confirms without having seen that. */
export function ForgetButton({ id, label }: { id: string; label: string }) {
  const t = useText()
  const [consequences, setConsequences] = useState<Consequences>()

  async function forget() {
    const { copies } = await act('memory.forget-and-report', { id })
    if (copies.length > 0) announce(`${t.copies} ${copies.join(', ')}`)
  }

  return (
    <>
      <Button
        small
        variant="ghost"
        label={label}
        onClick={() => ask('memory.consequences', { id }).then(setConsequences)}
      >
        {t.forget}
      </Button>
      {consequences && (
        <Dialog
          danger
          title={t.forgetTitle}
          confirm={t.forget}
          onConfirm={forget}
          onClose={() => setConsequences(undefined)}
        >
          <p className="pc-text">{t.forgetMessage}</p>
          <Named
            title={t.forgetAlso}
            items={[
              ...(consequences.versions > 0 ? [t.earlier(consequences.versions)] : []),
              ...(consequences.portrait ? [t.forgetPortrait] : []),
              ...consequences.elsewhere,
            ]}
          />
          <Named title={t.copies} items={consequences.copies} />
        </Dialog>
      )}
    </>
  )
}

import { announce, Dialog, SelectField, TextField } from '@persona-core/ui'
import { useState } from 'react'
import type { Listed } from '../manage/api.ts'
import type { Kind } from '../store/memory.ts'
import { act, EVERYWHERE, useQuery, workspaceOptions } from './actions.ts'
import { useText } from './text.ts'

interface EditorProps {
  /** Absent for a new one. */
  readonly memory: Listed | undefined
  readonly workspaces: readonly string[]
  onClose(): void
}

export function Editor({ memory, workspaces, onClose }: EditorProps) {
  const t = useText()
  const [text, setText] = useState(memory?.text ?? '')
  const [kind, setKind] = useState<Kind>(memory?.kind ?? 'user')
  const [scope, setScope] = useState(memory?.workspace ?? EVERYWHERE)
  const [importance, setImportance] = useState(String(Math.round(memory?.importance ?? 3)))
  const places = [...new Set([...workspaces, ...(useQuery('places').data?.workspaces ?? [])])]
  // Only she writes a portrait.
  const kinds = Object.entries(t.kinds).filter(([key]) => (key === 'portrait') === (kind === 'portrait'))

  async function save() {
    const workspace = scope === EVERYWHERE ? null : scope
    const { added } = await act('memory.save', {
      id: memory?.id,
      text,
      kind,
      workspace,
      importance: Number(importance),
    })
    announce(added ? t.saved : t.known)
  }

  return (
    <Dialog title={memory ? t.editTitle : t.addTitle} confirm={t.save} onConfirm={save} onClose={onClose}>
      <TextField label={t.text} hint={t.textHint} rows={3} required value={text} onChange={setText} />
      <SelectField
        label={t.kind}
        value={kind}
        options={Object.fromEntries(kinds) as typeof t.kinds}
        onChange={setKind}
      />
      <SelectField<string>
        label={t.scope}
        hint={t.scopeHint}
        value={scope}
        options={{ [EVERYWHERE]: t.everywhere, ...workspaceOptions(places) }}
        onChange={setScope}
      />
      <SelectField<string>
        label={t.importance}
        value={importance}
        options={t.importances}
        onChange={setImportance}
      />
    </Dialog>
  )
}

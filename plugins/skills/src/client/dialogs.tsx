// The dialogs that edit a skill, and that choose a place or a second skill for it.
import { Dialog, Hint, SelectField, TextField, useDraft } from '@persona-core/ui'
import { useState } from 'react'
import type { SkillId } from '../store/skill.ts'
import { act } from './api.ts'
import { useText } from './text.ts'

export function EditDialog({ id, current, onClose }: { id: SkillId; current: string; onClose(): void }) {
  const t = useText()
  // The page asks again whenever it regains the focus, and a conflict is judged by the text first shown.
  const [shown] = useState(current)
  const draft = `skill/${JSON.stringify(id)}`
  const [{ original, text }, setEdit] = useDraft(draft, { original: shown, text: shown })
  const setText = (typed: string) => setEdit({ original, text: typed })
  return (
    <Dialog
      title={`${t.edit}: ${id.name}`}
      confirm={t.save}
      draft={draft}
      onClose={onClose}
      onConfirm={() => act('skills.edit', { ...id, text, original })}
    >
      <TextField code required rows={18} label="SKILL.md" hint={t.editHint} value={text} onChange={setText} />
    </Dialog>
  )
}

interface ChoiceDialogProps {
  readonly title: string
  readonly confirm: string
  readonly label: string
  readonly hint: string
  readonly options: Readonly<Record<string, string>>
  onChoose(value: string): unknown
  onClose(): void
}

export function ChoiceDialog({ label, hint, options, onChoose, ...dialog }: ChoiceDialogProps) {
  const [value, setValue] = useState(Object.keys(options)[0] ?? '')
  return (
    <Dialog {...dialog} onConfirm={() => onChoose(value)}>
      <SelectField label={label} value={value} options={options} onChange={setValue} />
      <Hint>{hint}</Hint>
    </Dialog>
  )
}

import {
  announce,
  base64Of,
  Choice,
  Dialog,
  FileButton,
  Hint,
  Notice,
  Row,
  Time,
  useDraft,
} from '@persona-core/ui'
import { useState } from 'react'
import { MAX_BACKUP_MB } from '../../data/limits.ts'
import type { MergeSummary, PersonaChoice, PersonaConflict } from '../../data/types.ts'
import { act, ask } from '../api.ts'
import { Changes } from '../history/changes.tsx'
import { useWording } from '../persona/fields.ts'
import { useText } from './text.ts'

type Choices = Readonly<Record<string, PersonaChoice>>
type Inspected = MergeSummary & { readonly base64: string }

export function Merge() {
  const t = useText()
  const [chosen, setChosen] = useState<Inspected>()

  async function inspect(file: File) {
    const base64 = await base64Of(file)
    setChosen({ base64, ...(await ask('data.merge', { base64 })) })
  }

  return (
    <>
      <Row title={t.mergeTitle} description={t.mergeHint}>
        <FileButton accept=".dsh-backup" maxMegabytes={MAX_BACKUP_MB} onFile={inspect}>
          {t.chooseToMerge}
        </FileButton>
      </Row>
      {chosen && <MergeDialog {...chosen} onClose={() => setChosen(undefined)} />}
    </>
  )
}

function MergeDialog({ base64, at, changes, notes, conflicts, onClose }: Inspected & { onClose(): void }) {
  const t = useText()
  const draft = `merge/${at}`
  const [choices, setChoices] = useDraft<Choices>(draft, {})

  async function merge() {
    await act('data.merge', { base64, confirmed: true, persona: choices })
    announce(t.merged)
  }

  return (
    <Dialog title={t.mergeTitle} confirm={t.merge} draft={draft} onConfirm={merge} onClose={onClose}>
      <Hint>
        {t.made} <Time at={at} />
      </Hint>
      {changes.length === 0 && <p>{t.nothingNew}</p>}
      {changes.map((change) => (
        <p key={change}>{change}</p>
      ))}
      {notes.length > 0 && <Notice>{notes.join('\n')}</Notice>}
      {conflicts.length > 0 && <p>{t.personaDiffers}</p>}
      {conflicts.map((conflict) => (
        <Conflict
          key={conflict.key}
          conflict={conflict}
          choice={choices[conflict.key] ?? 'ours'}
          onChange={(choice) => setChoices({ ...choices, [conflict.key]: choice })}
        />
      ))}
    </Dialog>
  )
}

interface ConflictProps {
  readonly conflict: PersonaConflict
  readonly choice: PersonaChoice
  onChange(choice: PersonaChoice): void
}

function Conflict({ conflict, choice, onChange }: ConflictProps) {
  const { ours, theirs, both } = useText().choices
  const [label] = useWording()(conflict.key)
  const options: Record<string, string> = conflict.canJoin ? { ours, theirs, both } : { ours, theirs }
  return (
    <div className="pc-stack">
      <Changes changes={[conflict]} />
      <Choice<string>
        label={label}
        value={choice}
        options={options}
        onChange={(next) => onChange(next as PersonaChoice)}
      />
    </div>
  )
}

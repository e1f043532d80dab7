import { announce, Dialog, Inline, Row, SelectField, Switch, TextField, useDraft } from '@persona-core/ui'
import type { Listed } from '../manage/api.ts'
import type { Kind } from '../store/memory.ts'
import { act, EVERYWHERE, useQuery, workspaceOptions } from './actions.ts'
import { useText } from './text.ts'

/** A memory to change, or the sort of new one to add. */
export type Editing = Listed | 'memory' | 'rule' | 'reminder'

const NEW_KINDS = { memory: 'user', rule: 'rule', reminder: 'plan' } as const

interface EditorProps {
  readonly editing: Editing
  readonly workspaces: readonly string[]
  onAdded?(): void
  onClose(): void
}

export function Editor({ editing, workspaces, onAdded, onClose }: EditorProps) {
  const t = useText()
  const memory = typeof editing === 'string' ? undefined : editing
  const titles = { memory: t.addTitle, rule: t.addRule, reminder: t.addReminder }
  const draft = `memory/${typeof editing === 'string' ? editing : editing.id}`
  const [text, setText] = useDraft(`${draft}/text`, memory?.text ?? '')
  const [kind, setKind] = useDraft<Kind>(
    `${draft}/kind`,
    typeof editing === 'string' ? NEW_KINDS[editing] : editing.kind,
  )
  const [remind, setRemind] = useDraft(`${draft}/remind`, memory?.remind ?? editing === 'reminder')
  const [day, setDay] = useDraft(`${draft}/day`, memory?.due?.slice(0, 10) ?? '')
  const [time, setTime] = useDraft(`${draft}/time`, memory?.due?.slice(11) ?? '')
  const [scope, setScope] = useDraft(`${draft}/scope`, memory?.workspace ?? EVERYWHERE)
  const [importance, setImportance] = useDraft(
    `${draft}/importance`,
    String(Math.round(memory?.importance ?? 3)),
  )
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
      due: day ? [day, time].filter(Boolean).join('T') : null,
      remind,
    })
    if (!memory) onAdded?.()
    announce(added ? t.saved : t.known)
  }

  return (
    <Dialog
      title={typeof editing === 'string' ? titles[editing] : t.editTitle}
      confirm={t.save}
      draft={draft}
      onConfirm={save}
      onClose={onClose}
    >
      <TextField label={t.text} hint={t.textHint} rows={3} required value={text} onChange={setText} />
      <SelectField
        label={t.kind}
        value={kind}
        options={Object.fromEntries(kinds) as typeof t.kinds}
        onChange={setKind}
      />
      {kind === 'plan' && (
        <>
          <Inline>
            <TextField
              label={t.dueDate}
              type="date"
              required={remind || time !== ''}
              value={day}
              onChange={setDay}
            />
            <TextField label={t.dueTime} type="time" value={time} onChange={setTime} />
          </Inline>
          <Row title={t.remind}>
            <Switch label={t.remind} checked={remind} onChange={setRemind} />
          </Row>
        </>
      )}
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

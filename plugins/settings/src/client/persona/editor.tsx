import { diffFields, type Problem } from '@persona-core/schema'
import { announce, Button, Choice, Inline, Notice, Tag, TextField, useSettled } from '@persona-core/ui'
import { useState } from 'react'
import type { PersonaView } from '../../actions.ts'
import { act, ask, useQuery } from '../api.ts'
import { Changes } from '../history/changes.tsx'
import { draftOf, isChanged, setEdit, useEdit } from './edit.ts'
import { Fields } from './form.tsx'
import { Preview } from './preview.tsx'
import { entriesOf, PERSONA } from './shape.ts'
import { useText } from './text.ts'

type View = 'form' | 'yaml'

export function Editor({ read }: { read: PersonaView }) {
  const t = useText()
  // What was just saved stands in until the file has been read again.
  const [written, setWritten] = useState<{ over: PersonaView; file: PersonaView }>()
  const file = written?.over === read ? written.file : read
  const edit = useEdit(file)
  const [conflict, setConflict] = useState<PersonaView>()
  const [wanted, setWanted] = useState<View>(file.persona ? 'form' : 'yaml')
  // The form needs values, which edited or broken YAML does not have until it is checked.
  const form = edit.form ?? (edit.text === edit.origin.text ? edit.origin.persona : undefined)
  const view = edit.form || (form && wanted === 'form') ? 'form' : 'yaml'
  const changed = isChanged(edit)
  const checked = useQuery('persona.check', JSON.parse(useSettled(JSON.stringify(draftOf(edit)))))
  const { errors = [], warnings = [] } = checked.data ?? {}

  async function show(next: View) {
    const { text, persona } = changed ? await ask('persona.check', draftOf(edit)) : edit.origin
    if (next === 'form' && !persona) throw new Error(t.mendYaml)
    setEdit({ origin: edit.origin, text, form: next === 'form' ? persona : undefined })
    setWanted(next)
  }

  function finish() {
    setEdit(undefined)
    setConflict(undefined)
    setWanted(view)
  }

  async function save(revision: string) {
    const { text } = await ask('persona.check', draftOf(edit))
    const saved = await act('persona.save', { text, revision })
    if (saved.outcome === 'invalid') throw new Error(t.mend)
    if (saved.outcome === 'conflict') return setConflict(saved.file)
    setWritten({ over: read, file: saved.file })
    finish()
    announce(t.saved)
  }

  const describe = (problems: readonly Problem[]) =>
    problems
      .map(({ line, key, message }) =>
        [view === 'yaml' && line && t.line(line), key, message].filter(Boolean).join(': '),
      )
      .join('\n')

  return (
    <div className="pc-stack">
      <div className="pc-toolbar pc-stack">
        <div className="pc-split">
          <Choice label={t.view} value={view} options={t.views} onChange={show} />
          <Inline>
            {changed && <Tag tone="warning">{t.unsaved}</Tag>}
            <Button small disabled={!changed} onClick={finish}>
              {t.discard}
            </Button>
            <Button small variant="primary" disabled={!changed} onClick={() => save(edit.origin.revision)}>
              {t.save}
            </Button>
          </Inline>
        </div>
        {conflict && (
          <Notice tone="error">
            <div className="pc-stack">
              {t.conflict}
              {conflict.persona && <Changes changes={diffFields(edit.origin.inUse, conflict.persona)} />}
              <Inline>
                <Button small onClick={finish}>
                  {t.theirs}
                </Button>
                <Button small variant="danger" onClick={() => save(conflict.revision)}>
                  {t.mine}
                </Button>
              </Inline>
            </div>
          </Notice>
        )}
      </div>
      <Preview text={checked.data?.persona && checked.data.text} />
      {!file.persona && <Notice tone="warning">{t.broken(file.inUse.name)}</Notice>}
      {checked.error && <Notice tone="error">{checked.error}</Notice>}
      {warnings.length > 0 && <Notice tone="warning">{describe(warnings)}</Notice>}
      {view === 'form' ? (
        <>
          <Fields
            shape={PERSONA}
            path=""
            value={form}
            problems={errors}
            onChange={(value) => setEdit({ ...edit, form: entriesOf(value) })}
          />
          {errors.length > 0 && <Notice tone="error">{describe(errors)}</Notice>}
        </>
      ) : (
        <TextField
          code
          rows={12}
          label="persona.yaml"
          value={edit.text}
          error={describe(errors) || undefined}
          onChange={(text) => setEdit({ origin: edit.origin, text })}
        />
      )}
    </div>
  )
}

import { diffFields, type Problem } from '@persona-core/schema'
import { announce, Button, Choice, Inline, Notice, Tag, useSettled } from '@persona-core/ui'
import { useRef, useState } from 'react'
import type { PersonaView } from '../../actions.ts'
import { act, ask, useQuery } from '../api.ts'
import { Changes } from '../history/changes.tsx'
import type { CodeEditor } from './codemirror.ts'
import { draftOf, isChanged, useEdit } from './edit.ts'
import { Fields } from './form.tsx'
import { Preview } from './preview.tsx'
import { entriesOf, PERSONA } from './shape.ts'
import { useText } from './text.ts'
import { YamlEditor } from './yaml-editor.tsx'

type View = 'form' | 'yaml'

export function Editor({ read }: { read: PersonaView }) {
  const t = useText()
  // What was just saved stands in until the file has been read again.
  const [written, setWritten] = useState<{ over: PersonaView; file: PersonaView }>()
  const file = written?.over === read ? written.file : read
  const [edit, setEdit] = useEdit(file)
  const [conflict, setConflict] = useState<PersonaView>()
  const [wanted, setWanted] = useState<View>(file.persona ? 'form' : 'yaml')
  // The form needs values, which edited or broken YAML does not have until it is checked.
  const form = edit.form ?? (edit.text === edit.origin.text ? edit.origin.persona : undefined)
  const view = edit.form || (form && wanted === 'form') ? 'form' : 'yaml'
  const yaml = useRef<CodeEditor>()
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

  const showLine = view === 'yaml' ? (line: number) => yaml.current?.showLine(line) : undefined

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
        {errors.length > 0 && <Problems problems={errors} tone="error" onShow={showLine} />}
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
      {warnings.length > 0 && <Problems problems={warnings} tone="warning" onShow={showLine} />}
      {view === 'form' ? (
        <Fields
          shape={PERSONA}
          path=""
          value={form}
          problems={errors}
          onChange={(value) => setEdit({ ...edit, form: entriesOf(value) })}
        />
      ) : (
        <YamlEditor
          editor={yaml}
          text={edit.text}
          errors={errors}
          warnings={warnings}
          onChange={(text) => setEdit({ origin: edit.origin, text })}
        />
      )}
    </div>
  )
}

interface ProblemsProps {
  readonly problems: readonly Problem[]
  readonly tone: 'error' | 'warning'
  /** Given where lines mean something, which they do not in the form. */
  onShow?(line: number): void
}

function Problems({ problems, tone, onShow }: ProblemsProps) {
  const t = useText()
  return (
    <Notice tone={tone}>
      <ul className="pc-problems">
        {problems.map(({ line, key, message }) => {
          const words = [key, message].filter(Boolean).join(': ')
          return (
            <li key={`${line} ${words}`}>
              {line && onShow ? (
                <button type="button" onClick={() => onShow(line)}>
                  {`${t.line(line)}: ${words}`}
                </button>
              ) : (
                words
              )}
            </li>
          )
        })}
      </ul>
    </Notice>
  )
}

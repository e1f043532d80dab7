import { getField } from '@persona-core/schema'
import {
  announce,
  base64Of,
  FileButton,
  Hint,
  Inline,
  Notice,
  Row,
  Section,
  showTab,
  Tag,
} from '@persona-core/ui'
import { useState } from 'react'
import type { ImportPreview } from '../../actions.ts'
import { act, ask } from '../api.ts'
import { useWording } from '../persona/fields.ts'
import { PasteNotes, useChosenNotes } from './notes.tsx'
import { Review } from './review.tsx'
import { useText } from './text.ts'

/** The service's limit for any file to import. Each kind of file may have a lower one. */
const MAX_IMPORT_MB = 64

export type ChosenFile = ImportPreview & { readonly base64: string }

export function Import({ onChoose }: { onChoose(file: ChosenFile): void }) {
  const t = useText()
  const [report, setReport] = useState('')
  const [, setNotes] = useChosenNotes()

  async function take(file: File) {
    setReport('')
    const base64 = await base64Of(file)
    const named = { base64, name: file.name }
    const preview = await ask('import.preview', { base64 })
    if (preview) onChoose({ ...preview, base64 })
    else if (await ask('notes.preview', named)) setNotes(named)
    else setReport(await act('import', named))
  }

  return (
    <Section title={t.elsewhere}>
      <Row title={t.importTitle} description={t.importHint}>
        <FileButton
          accept=".json,.png,.charx,.jsonl,.md,.markdown,.mdc,.txt"
          maxMegabytes={MAX_IMPORT_MB}
          onFile={take}
        >
          {t.choose}
        </FileButton>
      </Row>
      <div role="status">{report && <Notice tone="success">{report}</Notice>}</div>
      <PasteNotes />
    </Section>
  )
}

export function ImportReview({ file, onClose }: { file: ChosenFile; onClose(): void }) {
  const t = useText()
  const wording = useWording()
  const { base64, text, persona, taken, leftOut, hasPicture, detailTokens } = file

  async function keep() {
    await act('import', { base64 })
    onClose()
    announce(t.kept(persona.name))
    showTab('overview')
  }

  function labelOf(key: string): string {
    const [label] = wording(key)
    const value = getField(persona, key)
    return Array.isArray(value) ? t.counted(label, value.length) : label
  }

  return (
    <Review text={text} persona={persona} onKeep={keep} onBack={onClose}>
      <h4>{t.taken}</h4>
      <Inline>
        {taken.map((key) => (
          <Tag key={key}>{labelOf(key)}</Tag>
        ))}
        {hasPicture && <Tag>{t.picture}</Tag>}
      </Inline>
      {detailTokens > 0 && <Hint>{t.detailSize(detailTokens)}</Hint>}
      {leftOut.length > 0 && (
        <>
          <h4>{t.leftOut}</h4>
          <ul className="pc-left-out pc-hint" aria-label={t.leftOut}>
            {leftOut.map((words) => (
              <li key={words}>{words}</li>
            ))}
          </ul>
        </>
      )}
    </Review>
  )
}

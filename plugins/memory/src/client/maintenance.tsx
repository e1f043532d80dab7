import {
  announce,
  Button,
  base64Of,
  ConfirmButton,
  download,
  FileButton,
  Inline,
  Notice,
  Row,
  Section,
  Switch,
} from '@persona-core/ui'
import { useState } from 'react'
import type { Imported, Overview } from '../manage/api.ts'
import { act, ask } from './actions.ts'
import { useText } from './text.ts'

interface MaintenanceProps {
  readonly overview: Overview
  onImported(): void
}

export function Maintenance({ overview: { learning, stored }, onImported }: MaintenanceProps) {
  const t = useText()
  const [imported, setImported] = useState<Imported>()
  const [copies, setCopies] = useState<readonly string[]>([])

  function report(result: Imported) {
    setImported(result)
    onImported()
    announce(t.imported(result.added, result.known))
  }
  const upload = async (file: File) => report(await act('memory.upload', { base64: await base64Of(file) }))

  return (
    <Section title={t.maintenance}>
      <Row title={t.learn} description={learning === 'off' ? t.learnOff : t.learnHint}>
        <Switch
          label={t.learn}
          checked={learning === 'on'}
          disabled={learning === 'off'}
          onChange={(on) => act('memory.learning', { on })}
        />
      </Row>
      <Row title={t.transfer} description={t.transferHint}>
        <Inline>
          <Button
            disabled={!stored}
            onClick={async () => download('memories.jsonl', await ask('memory.download'))}
          >
            {t.export}
          </Button>
          <FileButton accept=".jsonl,.json,.txt" maxMegabytes={50} onFile={upload}>
            {t.import}
          </FileButton>
        </Inline>
      </Row>
      {imported?.skipped && <Notice tone="warning">{`${t.leftOut} ${imported.skipped}`}</Notice>}
      {imported && imported.forgotten > 0 && (
        <Notice
          tone="warning"
          actions={
            <Button small onClick={() => act('memory.revive').then(report)}>
              {t.revive}
            </Button>
          }
        >
          {t.forgottenInImport(imported.forgotten)}
        </Notice>
      )}
      <Row title={t.wipe} description={t.wipeHint}>
        <ConfirmButton
          variant="danger"
          disabled={!stored}
          title={t.wipeTitle}
          message={t.wipeMessage}
          onConfirm={() => act('memory.wipe', { confirmed: true }).then(({ copies }) => setCopies(copies))}
        >
          {t.wipe}
        </ConfirmButton>
      </Row>
      {copies.length > 0 && <Notice tone="warning">{`${t.copies} ${copies.join(', ')}`}</Notice>}
    </Section>
  )
}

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
import type { Overview } from '../manage/api.ts'
import { act, ask } from './actions.ts'
import { useText } from './text.ts'

export function Maintenance({ overview: { learning, count } }: { overview: Overview }) {
  const t = useText()
  const [skipped, setSkipped] = useState<string>()

  async function upload(file: File) {
    const { added, known, skipped } = await act('memory.upload', { base64: await base64Of(file) })
    setSkipped(skipped)
    announce(t.imported(added, known))
  }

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
            disabled={count === 0}
            onClick={async () => download('memories.jsonl', await ask('memory.download'))}
          >
            {t.export}
          </Button>
          <FileButton accept=".jsonl,.json,.txt" maxMegabytes={50} onFile={upload}>
            {t.import}
          </FileButton>
        </Inline>
      </Row>
      {skipped && <Notice tone="warning">{`${t.leftOut} ${skipped}`}</Notice>}
      <Row title={t.wipe} description={t.wipeHint}>
        <ConfirmButton
          variant="danger"
          disabled={count === 0}
          title={t.wipeTitle}
          message={t.wipeMessage}
          onConfirm={() => act('memory.wipe', { confirmed: true })}
        >
          {t.wipe}
        </ConfirmButton>
      </Row>
    </Section>
  )
}

import {
  Button,
  base64Of,
  FileButton,
  Item,
  type Language,
  List,
  Loaded,
  Notice,
  Row,
  Section,
  useLanguage,
} from '@persona-core/ui'
import { useState } from 'react'
import type { Answers, Starter } from '../../actions.ts'
import { act, ask, useQuery } from '../api.ts'
import { Interview } from './interview.tsx'
import { type Candidate, Review } from './review.tsx'
import { useText } from './text.ts'

/** The service's limit for any file to import. Each kind of file may have a lower one. */
const MAX_IMPORT_MB = 64

export function SetupTab() {
  const pageLanguage = useLanguage()
  const [answers, setAnswers] = useState<Answers>({})
  const [candidate, setCandidate] = useState<Candidate>()
  const language = answers.language ?? pageLanguage

  /** The revision is taken first, so that an edit made while she is written or reviewed is noticed. */
  async function propose(draft: () => Promise<Omit<Candidate, 'revision'>>) {
    const { revision } = await ask('persona.read')
    setCandidate({ ...(await draft()), revision })
  }

  if (candidate) return <Review candidate={candidate} onChange={setCandidate} />
  return (
    <>
      <Interview
        answers={answers}
        language={language}
        onChange={setAnswers}
        onSubmit={() => propose(() => ask('setup.draft', { ...answers, language }))}
      />
      <Starters language={language} onChoose={({ text }) => propose(() => ask('persona.check', { text }))} />
      <Import />
    </>
  )
}

function Starters({ language, onChoose }: { language: Language; onChoose(starter: Starter): unknown }) {
  const t = useText()
  return (
    <Section title={t.starters}>
      <Loaded query={useQuery('setup.starters', { language })}>
        {(starters) => (
          <List label={t.starters}>
            {starters.map((starter) => (
              <Item key={starter.id}>
                <Row title={`${starter.name} · ${t.kinds[starter.id]}`} description={starter.summary}>
                  <Button small label={`${t.meet}: ${starter.name}`} onClick={() => onChoose(starter)}>
                    {t.meet}
                  </Button>
                </Row>
              </Item>
            ))}
          </List>
        )}
      </Loaded>
    </Section>
  )
}

function Import() {
  const t = useText()
  const [report, setReport] = useState<string>()

  async function take(file: File) {
    setReport(undefined)
    setReport(await act('import', { base64: await base64Of(file) }))
  }

  return (
    <Section title={t.elsewhere}>
      <Row title={t.importTitle} description={t.importHint}>
        <FileButton accept=".json,.png" maxMegabytes={MAX_IMPORT_MB} onFile={take}>
          {t.choose}
        </FileButton>
      </Row>
      <div role="status">{report && <Notice tone="success">{report}</Notice>}</div>
    </Section>
  )
}

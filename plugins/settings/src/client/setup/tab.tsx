import {
  Button,
  Item,
  type Language,
  List,
  Loaded,
  Row,
  Section,
  useDraft,
  useLanguage,
} from '@persona-core/ui'
import type { Answers, Starter } from '../../actions.ts'
import { ask, useQuery } from '../api.ts'
import { CatchUp } from './catch-up.tsx'
import { type ChosenFile, Import, ImportReview } from './import.tsx'
import { Interview } from './interview.tsx'
import { NotesReview, useChosenNotes } from './notes.tsx'
import { type Candidate, CandidateReview } from './review.tsx'
import { useText } from './text.ts'

export function SetupTab() {
  const [answers, setAnswers] = useDraft<Answers>('setup/answers', {})
  const [candidate, setCandidate] = useDraft<Candidate | undefined>('setup/candidate', undefined)
  const [file, setFile] = useDraft<ChosenFile | undefined>('setup/file', undefined)
  const [notes] = useChosenNotes()
  const usualLanguage = useQuery('setup.language', { page: useLanguage() })

  /** The revision is taken first, so that an edit made while she is written or reviewed is noticed. */
  async function propose(given: Answers, draft: () => Promise<Omit<Candidate, 'revision' | 'answers'>>) {
    const { revision } = await ask('persona.read')
    setCandidate({ ...(await draft()), revision, answers: given })
  }

  /** What the user has typed about themselves holds for a starter too. */
  function chooseStarter({ text }: Starter) {
    const given = { userName: answers.userName, occupation: answers.occupation, length: answers.length }
    return propose(given, () => ask('setup.redraft', { text, answers: given }))
  }

  if (file) return <ImportReview file={file} onClose={() => setFile(undefined)} />
  if (notes) return <NotesReview file={notes} />
  if (candidate) return <CandidateReview candidate={candidate} onChange={setCandidate} />
  return (
    <>
      <Loaded query={usualLanguage}>
        {(language) => (
          <>
            <Interview
              answers={answers}
              language={answers.language ?? language}
              onChange={setAnswers}
              onSubmit={() => propose(answers, () => ask('setup.draft', answers))}
            />
            <Starters key={language} language={answers.language} onChoose={chooseStarter} />
          </>
        )}
      </Loaded>
      <Import onChoose={setFile} />
      <CatchUp />
    </>
  )
}

function Starters({ language, onChoose }: { language?: Language; onChoose(starter: Starter): unknown }) {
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

import {
  Button,
  Form,
  Inline,
  LANGUAGES,
  type Language,
  Loaded,
  Section,
  SelectField,
  TextField,
  useLanguage,
} from '@persona-core/ui'
import { useState } from 'react'
import type { Answers, SetupQuestion } from '../../actions.ts'
import { useQuery } from '../api.ts'
import { useText } from './text.ts'

interface InterviewProps {
  readonly answers: Answers
  /** Hers, which need not be the page's. */
  readonly language: Language
  onChange(answers: Answers): void
  onSubmit(): Promise<void>
}

export function Interview({ answers, language, onChange, onSubmit }: InterviewProps) {
  const t = useText()
  const [writing, setWriting] = useState(false)
  const given: Record<string, string | undefined> = answers
  const answer = (key: string) => (value: string) => onChange({ ...answers, [key]: value || undefined })

  function submit() {
    setWriting(true)
    return onSubmit().finally(() => setWriting(false))
  }

  return (
    <Section title={t.interview} description={t.interviewHint}>
      <Loaded query={useQuery('setup.questions', { language: useLanguage() })}>
        {(questions) => (
          <Form onSubmit={submit}>
            <div className="pc-questions">
              {questions.map((question) => (
                <Question
                  key={question.key}
                  question={question}
                  value={given[question.key] ?? ''}
                  onChange={answer(question.key)}
                />
              ))}
              <SelectField
                label={t.writtenIn}
                value={language}
                options={LANGUAGES}
                onChange={answer('language')}
              />
            </div>
            <Inline>
              <Button variant="primary">{t.write}</Button>
              <span className="pc-hint" role="status">
                {writing && t.writing}
              </span>
            </Inline>
          </Form>
        )}
      </Loaded>
    </Section>
  )
}

function Question({
  question,
  ...field
}: {
  question: SetupQuestion
  value: string
  onChange(value: string): void
}) {
  const t = useText()
  const { key, text, choices } = question
  if (!choices) return <TextField label={text} rows={key === 'character' ? 2 : undefined} {...field} />
  const options = Object.fromEntries(choices.map(({ value, label }) => [value, label]))
  return <SelectField<string> label={text} options={{ '': t.skip, ...options }} {...field} />
}

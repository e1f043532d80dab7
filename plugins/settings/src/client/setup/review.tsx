import { formatProblem, type Persona } from '@persona-core/schema'
import {
  announce,
  Button,
  Code,
  Disclosure,
  Hint,
  Inline,
  Item,
  List,
  Notice,
  Section,
  showTab,
} from '@persona-core/ui'
import { useEffect, useRef } from 'react'
import { act } from '../api.ts'
import { useText } from './text.ts'

const EXAMPLES_SHOWN = 2

export interface Candidate {
  readonly text: string
  readonly persona?: Persona
  readonly writtenBy?: 'model' | 'answers'
  readonly reason?: string
  /** Of the file that she would replace. */
  readonly revision: string
}

export function Review({
  candidate,
  onChange,
}: {
  candidate: Candidate
  onChange(candidate?: Candidate): void
}) {
  const t = useText()
  const { text, revision, persona, writtenBy, reason } = candidate
  const { name = '', profile, personality, examples = [] } = persona ?? {}
  const top = useRef<HTMLDivElement>(null)
  // The button that led here is gone, and the focus would be lost with it.
  useEffect(() => top.current?.focus(), [])

  async function keep() {
    const saved = await act('persona.save', { text, revision })
    if (saved.outcome === 'invalid') throw new Error(saved.errors.map(formatProblem).join('\n'))
    if (saved.outcome === 'conflict') {
      onChange({ ...candidate, revision: saved.file.revision })
      throw new Error(t.changedMeanwhile)
    }
    announce(t.kept(name))
    showTab('overview')
  }

  return (
    <div ref={top} className="pc-review" tabIndex={-1}>
      <Section title={name} description={profile?.role}>
        {writtenBy === 'answers' && (
          <Notice>
            {t.fromAnswers} <Hint>{reason}</Hint>
          </Notice>
        )}
        <p className="pc-text">{[profile?.summary, personality?.summary].filter(Boolean).join('\n')}</p>
        <List label={name}>
          {examples.slice(0, EXAMPLES_SHOWN).map(({ user, reply }) => (
            <Item key={user}>
              <Hint>
                {t.you}: {user}
              </Hint>
              {reply}
            </Item>
          ))}
        </List>
        <Disclosure title={t.wholeFile}>
          <Code label={t.wholeFile}>{text}</Code>
        </Disclosure>
        <Hint>{t.notSaved}</Hint>
        <Inline>
          <Button variant="primary" onClick={keep}>
            {t.keep}
          </Button>
          <Button onClick={() => onChange(undefined)}>{t.back}</Button>
        </Inline>
      </Section>
    </div>
  )
}

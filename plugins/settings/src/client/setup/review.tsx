// Shows a persona that is not saved yet: who she is, what would change, and what she would cost.

import { diffFields, type Persona } from '@persona-core/schema'
import {
  announce,
  Button,
  Code,
  Disclosure,
  discardDraft,
  Hint,
  Item,
  List,
  Loaded,
  Notice,
  Section,
  showTab,
} from '@persona-core/ui'
import { type ReactNode, useEffect, useRef } from 'react'
import type { Answers } from '../../actions.ts'
import { act, ask, useQuery } from '../api.ts'
import { Changes } from '../history/changes.tsx'
import { Preview } from '../persona/preview.tsx'
import { Portrait, useNamed } from './portrait.tsx'
import { useText } from './text.ts'

const EXAMPLES_SHOWN = 2

interface ReviewProps {
  readonly text: string
  readonly persona: Persona
  /** What there is to say about where she came from. */
  readonly children?: ReactNode
  onKeep(): unknown
  onBack(): void
}

export function Review({ text, persona, children, onKeep, onBack }: ReviewProps) {
  const t = useText()
  const { name, profile, examples = [] } = persona
  const named = useNamed(persona)
  const top = useRef<HTMLDivElement>(null)
  // The button that led here is gone, and the focus would be lost with it.
  useEffect(() => top.current?.focus(), [])

  return (
    <div ref={top} className="pc-review pc-stack" tabIndex={-1}>
      <Section
        title={name}
        description={profile?.role}
        actions={
          <>
            <Button onClick={onBack}>{t.back}</Button>
            <Button variant="primary" onClick={onKeep}>
              {t.keep}
            </Button>
          </>
        }
      >
        <Hint>{t.notSaved}</Hint>
        <Portrait persona={persona} />
        <List label={name}>
          {examples.slice(0, EXAMPLES_SHOWN).map(({ user, reply }) => (
            <Item key={user + reply}>
              <Hint>
                {t.you}: {named(user)}
              </Hint>
              {named(reply)}
            </Item>
          ))}
        </List>
        {children}
        <Preview text={text} />
        <Disclosure title={t.wholeFile}>
          <Code label={t.wholeFile}>{text}</Code>
        </Disclosure>
      </Section>
      <Section title={t.changes}>
        <Loaded query={useQuery('persona.read')}>
          {({ inUse }) => {
            const changes = diffFields(inUse, persona)
            return changes.length > 0 ? <Changes changes={changes} /> : <Hint>{t.unchanged}</Hint>
          }}
        </Loaded>
      </Section>
    </div>
  )
}

/** From the interview or from a starter. */
export interface Candidate {
  readonly text: string
  readonly persona: Persona
  readonly answers: Answers
  /** Absent for a starter. */
  readonly writtenBy?: 'model' | 'answers'
  readonly reason?: string
  /** Of the file that she would replace. */
  readonly revision: string
}

export function CandidateReview({
  candidate,
  onChange,
}: {
  candidate: Candidate
  onChange(candidate?: Candidate): void
}) {
  const t = useText()
  const { text, revision, persona, answers, writtenBy, reason } = candidate

  async function keep() {
    const saved = await act('persona.save', { text, revision })
    if (saved.outcome === 'invalid')
      throw new Error(saved.errors.map(({ key, message }) => `${key}: ${message}`).join('\n'))
    if (saved.outcome === 'conflict') {
      const redrafted = await ask('setup.redraft', { text, answers })
      onChange({ ...candidate, ...redrafted, revision: saved.file.revision })
      throw new Error(t.changedMeanwhile)
    }
    // A starter has not used the description that the user may have typed, so that stays.
    discardDraft(writtenBy ? 'setup' : 'setup/candidate')
    announce(t.kept(persona.name))
    showTab('overview')
  }

  return (
    <Review text={text} persona={persona} onKeep={keep} onBack={() => onChange(undefined)}>
      {writtenBy === 'answers' && (
        <Notice>
          {t.fromAnswers} <Hint>{reason}</Hint>
        </Notice>
      )}
    </Review>
  )
}

import type { Action, PersonaState } from 'dsh-persona-core-state'
import * as v from 'valibot'
import { STARTERS, type StarterId } from '../starters.ts'
import { Answers, INTERVIEWS, type SetupQuestion } from './answers.ts'
import { draftFromAnswers, draftPersona, languageFor, type SetupDraft } from './draft.ts'
import { createInterviews } from './interview.ts'

const InLanguage = v.pick(Answers, ['language'])
type InLanguage = v.InferOutput<typeof InLanguage>

export interface Starter {
  readonly id: StarterId
  readonly name: string
  readonly summary: string
  readonly sample?: { readonly user: string; readonly reply: string }
  /** The whole file, with what the user has said about themselves. */
  readonly text: string
}

export function createSetup(state: PersonaState) {
  const file = state.persona
  const interviews = createInterviews(state)

  const actions: Action[] = [
    {
      name: 'setup.starters',
      personal: true,
      input: InLanguage,
      run: ({ language }) =>
        STARTERS.map((id) => {
          const { persona, text } = draftFromAnswers(file, { language, starter: id })
          return {
            id,
            name: persona.name,
            summary: persona.profile?.summary ?? '',
            sample: persona.examples?.[0],
            text,
          }
        }),
    } satisfies Action<InLanguage, Starter[]>,
    {
      name: 'setup.questions',
      input: InLanguage,
      run: ({ language }) => INTERVIEWS[languageFor(file, language)].questions,
    } satisfies Action<InLanguage, readonly SetupQuestion[]>,
    {
      name: 'setup.draft',
      input: Answers,
      run: (answers, { session }) => draftPersona(state, answers, session),
    } satisfies Action<Answers, SetupDraft>,
    {
      name: 'setup.interview',
      personal: true,
      input: v.object({ said: v.string() }),
      run: ({ said }, caller) => interviews.reply(said, caller),
      command: {
        name: 'setup',
        arguments: `[${STARTERS.join('|')}]`,
        summary: 'Make her your own in a short interview, or begin from a starter',
        parse: (said) => ({ said }),
        format: (text) => text,
      },
    } satisfies Action<{ said: string }, string>,
  ]
  return { actions, clear: interviews.clear }
}

import type { Language } from '@persona-core/text'
import type { Action, PersonaState } from 'dsh-persona-core-state'
import * as v from 'valibot'
import { interview } from '../languages/interview.ts'
import { setupMessages } from '../languages/setup-messages.ts'
import { STARTERS, type StarterId } from '../starters.ts'
import { Answers, type SetupQuestion } from './answers.ts'
import {
  draftFromAnswers,
  draftOf,
  draftPersona,
  languageFor,
  type PersonaDraft,
  type SetupDraft,
  toDraft,
} from './draft.ts'
import { createInterviews } from './interview.ts'

const InLanguage = v.pick(Answers, ['language'])
type InLanguage = v.InferOutput<typeof InLanguage>

const Redraft = v.object({ text: v.string(), answers: Answers })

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
      name: 'setup.language',
      input: v.object({}),
      run: () => languageFor(file),
    } satisfies Action<object, Language>,
    {
      name: 'setup.questions',
      input: InLanguage,
      run: ({ language }) => interview[languageFor(file, language)].questions,
    } satisfies Action<InLanguage, readonly SetupQuestion[]>,
    {
      name: 'setup.draft',
      personal: true,
      input: Answers,
      run: (answers, { session }) => draftPersona(state, answers, session),
    } satisfies Action<Answers, SetupDraft>,
    {
      // A draft holds the user's details as they were when it was made.
      name: 'setup.redraft',
      personal: true,
      input: Redraft,
      run: ({ text, answers }) => draftOf(file, toDraft(text).persona, answers),
    } satisfies Action<v.InferOutput<typeof Redraft>, PersonaDraft>,
    {
      name: 'setup.interview',
      personal: true,
      input: v.object({ said: v.string() }),
      run: ({ said }, caller) => interviews.reply(said, caller),
      command: {
        name: 'setup',
        arguments: `[${STARTERS.join('|')}]`,
        get summary() {
          return setupMessages().summary
        },
        parse: (said) => ({ said }),
        format: (text) => text,
      },
    } satisfies Action<{ said: string }, string>,
  ]
  return { actions, clear: interviews.clear }
}

import { fold, LANGUAGES, type Language, supportedLanguage } from '@persona-core/text'
import type { Caller, PersonaState } from 'dsh-persona-core-state'
import * as v from 'valibot'
import { interview as scripts } from '../languages/interview.ts'
import { setupMessages } from '../languages/setup-messages.ts'
import { STARTERS } from '../starters.ts'
import { Answers, type SetupQuestion } from './answers.ts'
import { draftFromAnswers, draftOf, draftPersona, languageFor, type SetupDraft } from './draft.ts'

interface Interview {
  readonly language: Language
  readonly answers: Answers
  readonly asked: number
  /** With the revision of the file that it was made from. */
  readonly draft?: SetupDraft & { readonly revision: string }
}

const howToStart = () => setupMessages().howToStart(LANGUAGES.join('|'), STARTERS.join('|'))

/** `/persona setup`: one question per command, then the draft, which is saved only on request. */
export function createInterviews(state: PersonaState) {
  const file = state.persona
  const open = new Map<string | undefined, Interview>()

  function start(word: string): Interview {
    const language = languageFor(file, supportedLanguage(word))
    const starter = STARTERS.find((id) => id === word)
    if (word && !starter && !supportedLanguage(word))
      throw new Error(`${setupMessages().notUnderWay} ${howToStart()}`)
    const draft = starter && { ...draftFromAnswers(file, { starter }), revision: file.read().revision }
    return { language, answers: { language: supportedLanguage(word) }, asked: 0, draft }
  }

  async function advance(interview: Interview, said: string, { session }: Caller): Promise<Interview> {
    const { questions } = scripts[interview.language]
    const question = questions[interview.asked]
    if (!question || interview.draft || !said) return interview
    const given = said === 'skip' ? {} : { [question.key]: choose(question, said) }
    const answers = v.parse(Answers, { ...interview.answers, ...given })
    const next = { ...interview, answers, asked: interview.asked + 1 }
    if (next.asked < questions.length) return next
    const { revision } = file.read()
    return { ...next, draft: { ...(await draftPersona(state, answers, session)), revision } }
  }

  async function reply(said: string, caller: Caller): Promise<string> {
    const id = caller.session?.id
    const interview = open.get(id)
    if (said === 'cancel') return open.delete(id) ? setupMessages().cancelled : howToStart()
    if (said === 'save' && interview) {
      const { draft } = interview
      if (!draft) throw new Error(`${setupMessages().noDraft}\n${present(interview)}`)
      const { revision } = file.read()
      if (revision !== draft.revision) {
        // Whatever the user has changed about themselves meanwhile must outlive the second attempt too.
        const redrafted = draftOf(file, draft.persona, interview.answers)
        open.set(id, { ...interview, draft: { ...draft, ...redrafted, revision } })
        throw new Error(setupMessages().changedMeanwhile)
      }
      await file.replace(caller.source, draft.text, revision)
      open.delete(id)
      return `${setupMessages().saved(draft.persona.name)}\n${setupMessages().movingIn}`
    }
    const next = interview ? await advance(interview, said, caller) : start(said)
    open.set(id, next)
    return present(next)
  }

  return { reply, clear: () => open.clear() }
}

function present({ language, asked, draft }: Interview): string {
  const { questions, howToAnswer, howToSave } = scripts[language]
  if (draft) {
    const fallback = draft.reason && setupMessages().fromAnswers(draft.reason)
    return [draft.text.trim(), fallback, howToSave].filter(Boolean).join('\n\n')
  }
  const question = questions[asked]
  const choices = question?.choices?.map(({ label }, index) => `  ${index + 1}. ${label}`) ?? []
  return [`(${asked + 1}/${questions.length}) ${question?.text}`, ...choices, howToAnswer].join('\n')
}

/** A choice is given by its number, its label or its value. */
function choose({ choices }: SetupQuestion, said: string): string {
  if (!choices) return said
  const typed = fold(said)
  const choice = choices.find(({ value, label }, index) =>
    [`${index + 1}`, value, fold(label)].includes(typed),
  )
  if (!choice) throw new Error(setupMessages().notAChoice(choices.length))
  return choice.value
}

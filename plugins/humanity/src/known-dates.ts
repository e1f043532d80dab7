// Finds the anniversaries that a text is about: a question from the user, or a forgotten memory.
import { compileMatcher, fold, lazy } from '@persona-core/text'
import type { Cue } from 'dsh-persona-core-state'
import { humanityWords } from './languages/humanity-words.ts'
import type { Overview } from './overview.ts'
import type { Anniversary } from './store.ts'

/** Above the remarks, since this answers something that the user asked. */
const PRIORITY = 58
/** About 200 tokens, which the default `cueTokens` has room for. */
const MAX_DATES_TOLD = 10
/** A shorter text is a name, which a label can mention without holding what was remembered about the person. */
const MIN_STATEMENT_WORDS = 4

const asksAboutDates = compileMatcher(
  Object.values(humanityWords).flatMap((words) => [...words.anniversary, ...words.firstMeeting]),
)
const asksWhen = compileMatcher(Object.values(humanityWords).flatMap((words) => words.askingWhen))
const segmenter = lazy(() => new Intl.Segmenter('ja', { granularity: 'word' }))

function wordsOf(text: string): string[] {
  return [...segmenter().segment(text)].filter((part) => part.isWordLike).map((part) => fold(part.segment))
}

/** Leaves out articles and particles, which any two texts share. */
const isDistinctive = (word: string) => word.length >= 4 || /\p{sc=Han}|^\P{ASCII}{2}/u.test(word)

/** The anniversaries that must go with these forgotten memories: those whose label is one, or holds one whole. */
export function holdingAny(all: readonly Anniversary[], memoryTexts: readonly string[]): Anniversary[] {
  if (all.length === 0) return []
  const memories = memoryTexts.map(wordsOf)
  const phrase = (words: readonly string[]) => ` ${words.join(' ')} `
  return all.filter(({ label }) => {
    const own = phrase(wordsOf(label))
    return memories.some((words) =>
      words.length >= MIN_STATEMENT_WORDS
        ? own.includes(phrase(words))
        : words.length > 0 && own === phrase(words),
    )
  })
}

/** The dates that she keeps, when a message asks about them. Those that it names come first, then the soonest. */
export function askedDatesCue(prose: string, overview: () => Overview): Cue[] {
  const message = fold(prose)
  const wantsAll = asksAboutDates.test(message)
  if (!wantsAll && !asksWhen.test(message)) return []

  const { firstDay, anniversaries } = overview()
  const isNamed = ({ label }: Anniversary) =>
    message.includes(fold(label)) ||
    wordsOf(label).some((word) => isDistinctive(word) && message.includes(word))
  const dates = [
    ...anniversaries.filter(isNamed),
    ...(wantsAll && firstDay ? [{ ...firstDay, label: 'The day you two first talked' }] : []),
    ...(wantsAll ? anniversaries.filter((each) => !isNamed(each)) : []),
  ]
  if (dates.length === 0) return []
  const quote = dates
    .slice(0, MAX_DATES_TOLD)
    .map(({ label, date, on }) => `${label}: ${date}, next on ${on}`)
    .join('; ')
  const text = 'Anniversaries that you keep for the user, in case they are asking:'
  return [{ key: 'dates', text, quote, priority: PRIORITY, personal: true }]
}

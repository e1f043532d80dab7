import { compileMatcher, type Matcher } from '@persona-core/text'
import en from './en.json' with { type: 'json' }
import ja from './ja.json' with { type: 'json' }
import zh from './zh.json' with { type: 'json' }

/** What memory knows of one language. Plain strings are words separated by spaces; arrays are patterns. */
interface Words {
  /** Words that say nothing of a text's subject. */
  readonly stop: string
  /** Words that say little. */
  readonly common: string
  /** Under each word, its spellings that a stemmer cannot reach. */
  readonly forms: Readonly<Record<string, string>>
  /** Under each word, those whose memories it should also find. */
  readonly broader: Readonly<Record<string, string>>
  readonly personal: readonly string[]
  readonly work: readonly string[]
  /** Signs of a confidence: illness, money worries, job hunting or family trouble. */
  readonly sensitive: readonly string[]
  /** Facts about health or family that are no confidence: an allergy, a diet, a relative's name. */
  readonly practical: readonly string[]
  /** Ways to ask where the work stopped. */
  readonly resuming: readonly string[]
  /** Ways to say what the user is to be called. */
  readonly naming: readonly string[]
  readonly like: readonly string[]
  readonly dislike: readonly string[]
  readonly negation: readonly string[]
  /** Ways to say that something has changed. */
  readonly lately: readonly string[]
  /** Signs that a message asks about her. */
  readonly asksHer: readonly string[]
  /** Empty where months go by number. */
  readonly months: readonly string[]
}

export const LANGUAGES: readonly Words[] = [en, ja, zh]

type PatternList = { [Key in keyof Words]: Words[Key] extends readonly string[] ? Key : never }[keyof Words]

/** One of the pattern lists, in every language. */
export const matcherFor = (list: PatternList): Matcher =>
  compileMatcher(LANGUAGES.flatMap((words) => words[list]))

/** What memory knows of one language. Plain strings are words separated by spaces; arrays are patterns. */
export interface SearchWords {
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

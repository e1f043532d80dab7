// Chooses and runs the rewriting rules for each sentence, by its language.

import type { Voice } from '@persona-core/schema'
import { detectLanguage, type Language } from '@persona-core/text'
import type { RuleName } from '../action-types.ts'
import { applyEdits, PROTECTED, type Sentence } from '../markdown/sentence.ts'
import { chineseAddressRule } from './chinese.ts'
import { emojiRule } from './emoji.ts'
import { endingRule } from './japanese/endings.ts'
import { pronounRule } from './japanese/pronouns.ts'
import { phraseRule } from './phrases.ts'
import type { Rule } from './rule.ts'

/** Each rule reads what the one before it left. */
const FACTORIES = [emojiRule, phraseRule, pronounRule, chineseAddressRule, endingRule]

/** Her voice in each language, since a rule applies only to text in its own. */
export interface Voices {
  /** The conversation's language, which decides what could be Japanese or Chinese. */
  readonly conversationLanguage?: Language
  /** Without a language: for text in any other. */
  forLanguage(language: Language | undefined): Voice
}

export interface Rewritten {
  readonly sentence: Sentence
  readonly rules: readonly RuleName[]
}

/** Tells the language of each sentence of one reply. One that does not show it is like the last that did. */
export function languageTracker(
  conversationLanguage: Language | undefined,
): (sentence: Sentence) => Language | undefined {
  let last = conversationLanguage
  return ({ text, start }) => {
    const own = text.slice(start).replaceAll(PROTECTED, ' ')
    const hasKanaOrHan = /[ぁ-ヿ\p{sc=Han}]/u.test(own)
    if (!hasKanaOrHan) return /\p{L}/u.test(own) ? detectLanguage(own) : last
    // Two kanji such as 私人 do not show which language they are, unless the reply has already done so.
    last = detectLanguage(own, last)
    return last
  }
}

/** Rewrites the sentences of one reply, in order. */
export function createRewriter(voices: Voices): (sentence: Sentence) => Rewritten {
  const languageOf = languageTracker(voices.conversationLanguage)
  const compiled = new Map<Language | undefined, Rule[]>()

  return (original) => {
    const language = languageOf(original)
    let applicable = compiled.get(language)
    if (!applicable) {
      const voice = voices.forLanguage(language)
      applicable = FACTORIES.flatMap((factory) => factory({ ...voice, language }) ?? [])
      compiled.set(language, applicable)
    }
    let sentence = original
    const rules: RuleName[] = []
    for (const rule of applicable) {
      const next = applyEdits(sentence, rule.edits(sentence))
      if (next.raw !== sentence.raw) rules.push(rule.name)
      sentence = next
    }
    return { sentence, rules }
  }
}

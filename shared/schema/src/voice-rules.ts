// The schema of a set of voice rules, which `voice`, the modes, the stages and `learned` share.

import * as v from 'valibot'
import { Flag, field, Language, listOf, oneOf, Phrase, section, Text } from './fields.ts'
import { problemMessages } from './languages/problem-messages.ts'

export const POLITENESS = ['casual', 'neutral', 'polite', 'formal'] as const

const BannedPhrase = v.union(
  [Phrase, section({ phrase: Phrase, replacement: field(Phrase, 'What she says instead.') })],
  () => problemMessages().notBannedPhrase,
)

const wording = {
  firstPerson: field(Phrase, 'Her word for "I".'),
  secondPerson: field(Phrase, 'Her word for "you".'),
  address: field(Phrase, 'What she calls you. <name> stands for user.name.'),
  politeness: field(oneOf(POLITENESS), 'Her register. neutral leaves it to the model.'),
  endings: field(listOf(Phrase), 'Sentence endings that she favours.'),
  preferred: field(listOf(Phrase), 'Words and phrases that she likes.'),
  banned: field(listOf(BannedPhrase), 'Phrases that she never uses, each with an optional replacement.'),
  style: field(Text, 'How she sounds, in your own words.'),
}

const decoration = {
  emoji: field(Flag, 'Whether she uses emoji, in any language.'),
  symbols: field(Flag, 'Whether she uses decorative symbols and kaomoji, in any language.'),
}

export const VoiceRulesSchema = section({
  ...wording,
  ...decoration,
  languages: field(
    v.record(Language, section(wording), () => problemMessages().notLanguageKeys),
    'Her wording in languages other than her own, by language code.',
  ),
})

export const LearnedRuleSchema = section({
  ...wording,
  ...decoration,
  language: field(Language, 'The language that the rule is for. Absent means every language.'),
  at: field(Phrase, 'When she learned it.'),
})

export type Politeness = (typeof POLITENESS)[number]
export type VoiceRules = v.InferOutput<typeof VoiceRulesSchema>
export type LearnedRule = v.InferOutput<typeof LearnedRuleSchema>

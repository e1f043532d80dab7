// The schema of persona.yaml. persona.schema.json is generated from it.

import * as v from 'valibot'
import { Flag, Fraction, field, Language, listOf, oneOf, Phrase, section, Text } from './fields.ts'
import { problemMessages } from './languages/problem-messages.ts'
import { LearnedRuleSchema, VoiceRulesSchema } from './voice-rules.ts'

export const FORMAT_VERSION = 1

export const ReplyStyleSchema = section({
  length: field(oneOf(['short', 'medium', 'long']), 'How long her replies are.'),
  lists: field(Flag, 'Whether she uses bullet lists.'),
  tables: field(Flag, 'Whether she uses tables.'),
  emoji: field(Flag, 'Whether she uses emoji. Overrides voice.emoji.'),
})

const Personality = section({
  summary: field(Text, 'Her character, in your own words.'),
  openness: field(Fraction, 'From conventional (0) to curious (1).'),
  conscientiousness: field(Fraction, 'From easy-going (0) to meticulous (1).'),
  extraversion: field(Fraction, 'From reserved (0) to outgoing (1).'),
  agreeableness: field(Fraction, 'From blunt (0) to accommodating (1).'),
  neuroticism: field(Fraction, 'From unflappable (0) to sensitive (1).'),
})

const Stage = section({
  name: Phrase,
  threshold: v.pipe(Fraction, v.description('The closeness, from 0 to 1, at which the stage begins.')),
  voice: field(VoiceRulesSchema, 'What changes in her voice during this stage.'),
})

const Stages = v.pipe(
  listOf(Stage, 12),
  v.check(
    (stages) => stages.every((stage, index) => stage.threshold > (stages[index - 1]?.threshold ?? -1)),
    () => problemMessages().stagesOutOfOrder,
  ),
)

const Detail = section({
  keywords: v.pipe(
    listOf(Phrase),
    v.minLength(1, () => problemMessages().noKeyword),
  ),
  text: Text,
  requires: field(listOf(Phrase), 'The message must also have one of these words.'),
  excludes: field(listOf(Phrase), 'The message must have none of these words.'),
  caseSensitive: field(Flag, 'Whether letter case counts in all these words.'),
  personal: field(Flag, 'Withhold it from a stranger and in discreet mode.'),
})

export const PersonaSchema = section({
  version: field(
    v.literal(FORMAT_VERSION, () => problemMessages().laterFormat(FORMAT_VERSION)),
    'The version of this file format.',
  ),
  name: v.pipe(Phrase, v.description('Her name. The only required key.')),
  language: field(Language, 'The language of this file and of its voice rules.'),
  profile: field(
    section({
      age: field(
        v.union([Phrase, v.number()], () => problemMessages().notTextOrNumber),
        'Her age.',
      ),
      gender: field(Phrase, 'Her gender.'),
      role: field(Phrase, 'What she does.'),
      summary: field(Text, 'Who she is, in a few sentences.'),
    }),
    'The basic facts.',
  ),
  background: field(Text, 'Her history, as far as she tells it to anyone.'),
  values: field(listOf(Text), 'What she cares about.'),
  personality: field(Personality, 'Her character, in words and as Big Five traits.'),
  emotions: field(Text, 'How her feelings show.'),
  humor: field(Text, 'Her kind of humour.'),
  voice: field(VoiceRulesSchema, 'How she speaks. The prompt and the tone filter both follow it.'),
  modes: field(
    section({
      work: field(VoiceRulesSchema, 'Her voice during a task.'),
      chat: field(VoiceRulesSchema, 'Her voice in small talk.'),
    }),
    'What changes in her voice between work and chat.',
  ),
  relationship: field(
    section({
      summary: field(Text, 'What the two of you are to each other.'),
      stages: field(Stages, 'The steps by which she grows closer.'),
    }),
    'How she stands to you.',
  ),
  user: field(
    section({
      name: field(Phrase, 'Your name.'),
      occupation: field(Phrase, 'What you do.'),
      bio: field(Text, 'Anything else that she should always know about you.'),
    }),
    'About you.',
  ),
  reply: field(ReplyStyleSchema, 'The shape of her replies.'),
  instructions: field(Text, 'Free instructions, always in force.'),
  details: field(listOf(Detail, 1000), 'Facts that reach the model only when a keyword comes up.'),
  wound: field(
    section({ outline: field(Text, 'The seed from which her hidden past is written.') }),
    'What she does not talk about yet.',
  ),
  emergent: field(listOf(Phrase), 'Topics left blank, for her to settle when they first come up.'),
  examples: field(listOf(section({ user: Text, reply: Text }), 50), 'Short exchanges that show her voice.'),
  boundaries: field(listOf(Text), 'Your own limits for her, added to the built-in ones.'),
  learned: field(listOf(LearnedRuleSchema, 500), 'Voice rules that she learned from your corrections.'),
})

export type Persona = v.InferOutput<typeof PersonaSchema>
export type Stage = v.InferOutput<typeof Stage>
export type Detail = v.InferOutput<typeof Detail>
export type ReplyStyle = v.InferOutput<typeof ReplyStyleSchema>

import ja from '../../languages/ja/grammar-words.ts'
import { type Edit, PROTECTED, type Sentence } from '../../markdown/sentence.ts'
import { editMatches, type RuleFactory } from '../rule.ts'
import { forAnalysis } from './morphology.ts'
import { canFollow, joinPredicate, particlesOf } from './particles.ts'
import { type PlainPredicate, toPlain } from './plain.ts'

const POLITE = 'ませんでした|ましょう|ました|ません|ます|でした|です'
const STOP = String.raw`[ー〜]*\** *(?:[。．！!…:：）)♪\p{ExtPict}]|\.+(?: |$)|$)`
const PAUSE = `(?:[、，,]|${STOP})`
const ENDING = new RegExp(
  `(?<ending>${POLITE})(?:(?<particle>よね|ね|よ)(?=${PAUSE})|(?<link>が|けれども?|けど|から|ので|し)(?=${PAUSE}|ね${STOP})|(?=${STOP}))`,
  'gu',
)
const FULL_STOP = /^\**[。．！!]/
const QUESTION = /^[^。]*(?:[?？]|(?:[すたんの]|しょう)か[ねな]?[\s！!…*]*(?:[。．]|$))/
const SET_PHRASE = new RegExp(`(?:${ja.setPhrases.join('|')})$`)
const SENTENCE_START = /(?:^|[。！!]) *$/
/** Enough for a compound verb and the word before it. */
const CONTEXT_LENGTH = 10

/** With `politeness: casual`, polite predicates become plain and take her particles. Questions stay. */
export const endingRule: RuleFactory = ({ language, politeness, endings }) => {
  if (language !== 'ja' || politeness !== 'casual') return undefined
  const particles = particlesOf(endings)
  return {
    name: 'ending',
    edits: (sentence) =>
      editMatches(sentence.text, ENDING, (match, start, end) =>
        rewrite(sentence, match, start, end, particles),
      ),
  }
}

function rewrite(
  sentence: Sentence,
  { groups = {} }: RegExpExecArray,
  start: number,
  end: number,
  particles: readonly string[],
): Edit | undefined {
  if (start < sentence.start || QUESTION.test(sentence.text.slice(start))) return undefined
  const { ending = '', particle, link } = groups
  const plain = predicateBefore(sentence, start, ending, Boolean(particle ?? link))
  if (!plain || !sentence.text.endsWith(plain.replaces, start)) return undefined
  if (link && (plain.kind === 'volitional' || (plain.kind === 'reason' && link === 'ので'))) return undefined
  if (particle && !canFollow(plain, particle)) return undefined

  const choices = FULL_STOP.test(sentence.text.slice(end))
    ? particles.filter((one) => canFollow(plain, one))
    : []
  // The length varies her particles, and gives the same choice for the same text.
  const herParticle = choices[(end - sentence.start) % choices.length] ?? ''
  const follows = link === 'が' ? 'けど' : (link ?? particle ?? herParticle)
  return { start: start - plain.replaces.length, end, text: joinPredicate(plain, follows) }
}

function predicateBefore(
  { text, raw }: Sentence,
  index: number,
  ending: string,
  runsOn: boolean,
): PlainPredicate | undefined {
  const before = text.slice(0, index)
  // ですが、 and ですよね。 may open a sentence.
  if (SENTENCE_START.test(before)) {
    return ending === 'です' && runsOn ? { replaces: '', text: '', kind: 'noun' } : undefined
  }
  // The text of a link or a tag is hidden, and may be an adjective.
  if (before.trimEnd().endsWith(PROTECTED) && /[)\]>] *$/.test(raw.slice(0, index))) return undefined
  const clause = forAnalysis(before.slice(-CONTEXT_LENGTH).replace(/^.*[、。]/, ''))
  return SET_PHRASE.test(clause + ending) ? undefined : toPlain(clause, ending)
}

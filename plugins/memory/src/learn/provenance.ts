// Whose words a proposed memory rests on. The model's word for it is not taken, since outside text can sway a model.
import { quotesUser } from '@persona-core/text'
import type { Author, ReviewedTurn } from 'dsh-persona-core-state'
import { type WeightedWords, weightedWordsOf, weightFound, weightOf } from '../search/words.ts'
import { asksToRemember, asksToRemind } from '../store/wording.ts'
import type { Proposal } from './distil-question.ts'

/** A text with this share of its words from outside was copied from there, whatever quote comes with it. */
const COPIED_SHARE = 0.75
/** Without a quote that checks out, the user must have typed this share of the words that the turn holds. */
const TYPED_SHARE = 2 / 3

/** The words of one turn, by who wrote them. */
export interface TurnWords {
  readonly turn: ReviewedTurn
  readonly user: WeightedWords
  readonly outside: WeightedWords
  readonly persona: WeightedWords
}

/** What a stranger typed is outside text too. */
export const asPasted = (turn: ReviewedTurn): ReviewedTurn => ({
  ...turn,
  said: [],
  messages: turn.messages.map((message) => ({
    ...message,
    typed: '',
    pasted: `${message.typed}\n${message.pasted}`,
  })),
})

/** `ownTools` are memory's own, whose results only repeat what she knows. */
export function wordsOfTurn(turn: ReviewedTurn, ownTools: readonly string[]): TurnWords {
  const calls = turn.toolCalls.filter(({ name }) => !ownTools.includes(name))
  const outside = [
    ...turn.messages.map(({ pasted }) => pasted),
    ...calls.flatMap((call) => [...Object.values(call.arguments).map(String), call.result]),
  ]
  return {
    turn,
    user: weightedWordsOf(turn.messages.map(({ typed }) => typed).join('\n')),
    outside: weightedWordsOf(outside.join('\n')),
    persona: weightedWordsOf(turn.reply),
  }
}

/** The words that `other` lacks. */
export function wordsNotIn({ words, unspaced }: WeightedWords, other: WeightedWords): WeightedWords {
  const lacks = (word: [string, number]) => weightFound({ words: new Map([word]), unspaced: '' }, other) === 0
  return { words: new Map([...words].filter(lacks)), unspaced }
}

/** How much of a text each author wrote in a turn. She repeats both others, so a word counts for her last. */
function weightsIn(text: WeightedWords, { user, outside, persona }: TurnWords): Record<Author, number> {
  const untyped = wordsNotIn(text, user)
  return {
    user: weightFound(text, user),
    outside: weightFound(untyped, outside),
    persona: weightFound(wordsNotIn(untyped, outside), persona),
  }
}

/** The commands in a text that worked in one of the turns. */
export const workingCommandsIn = (text: string, turns: readonly TurnWords[]): string[] =>
  turns
    .flatMap(({ turn }) => turn.toolCalls)
    .flatMap(({ ok, arguments: { command } }) =>
      ok && typeof command === 'string' ? command.split('&&') : [],
    )
    .map((command) => command.trim())
    // One word, such as `ls`, turns up in a text by chance.
    .filter((command) => command.includes(' ') && text.includes(command))

export interface Provenance {
  readonly words: TurnWords
  readonly author: Author
}

/** Nothing if the turns do not touch on it at all. */
export function provenanceOf(
  { text, kind, quote, turn }: Proposal,
  turns: readonly TurnWords[],
): Provenance | undefined {
  const stated = weightedWordsOf(text)
  const namedFirst = turns.toSorted((a, b) => Number(b.turn.number === turn) - Number(a.turn.number === turn))
  // What she says of herself rests on no words of the user's, though their question prompted it.
  const quoted = quote && kind !== 'self' && namedFirst.find((words) => quotesUser(quote, words.turn.said))
  if (quoted) {
    // With "remind me of this", the user makes what that turn holds their own.
    const adopted = asksToRemember(quote) || asksToRemind(quote) ? quoted : undefined
    const isCopied = turns
      .filter((words) => words !== adopted)
      .some((words) => weightsIn(stated, words).outside > COPIED_SHARE * weightOf(stated))
    return { words: quoted, author: isCopied ? 'outside' : 'user' }
  }

  const evidence = weightedWordsOf(`${text}\n${quote ?? ''}`)
  const [best] = namedFirst
    .map((words) => ({ words, ...weightsIn(evidence, words) }))
    .map((weights) => ({ ...weights, found: weights.user + weights.outside + weights.persona }))
    .sort((a, b) => b.found + b.user - (a.found + a.user))
  if (!best?.found) return undefined
  // A rule is obeyed, so words of its own that the user never typed count against it too.
  const whole = kind === 'rule' ? weightOf(evidence) : best.found
  if (kind !== 'self' && best.user >= TYPED_SHARE * whole) return { words: best.words, author: 'user' }
  // What she says after reading something may be that text in her own words.
  return { words: best.words, author: best.words.outside.words.size > 0 ? 'outside' : 'persona' }
}

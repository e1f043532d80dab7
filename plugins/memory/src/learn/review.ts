import { fold } from '@persona-core/text'
import type { PastTurn } from 'dsh-persona-core-state'
import { searchTextOf } from '../search/word-index.ts'
import {
  CONTENT_WORD_WEIGHT,
  type WeightedWords,
  weightedWordsOf,
  weightFound,
  weightOf,
  weightShared,
} from '../search/words.ts'
import { isForgottenTurn, wasForgotten } from '../store/forgotten.ts'
import { isPersonalKind, MAX_TEXT, type Memory } from '../store/memory.ts'
import type { MemoryStore } from '../store/memory-store.ts'
import { type Place, workspaceFor } from '../store/scope.ts'
import type { MemoryWriter } from '../store/writer.ts'
import { matcherFor } from '../words/index.ts'
import { withDates } from './dates.ts'
import { chosen, type Distilled, type Proposal } from './questions.ts'

const MOST_AT_ONCE = 8
/** Her own words that share this much with a known memory only repeat it. */
const ECHO_SHARE = 0.6

const retelling = matcherFor('retelling')

/** Small models note that something was asked. Only in an open thread is a question worth keeping. */
function isNoFact({ text, kind }: Pick<Proposal, 'text' | 'kind'>): boolean {
  const folded = fold(text).trim()
  return folded === '' || (kind !== 'thread' && (folded.endsWith('?') || retelling.test(folded)))
}

/** What a model was shown, and what it made of it. */
export interface Reading {
  readonly turns: readonly PastTurn[]
  readonly known: readonly Memory[]
  readonly answer: Distilled
}

interface Spoken {
  readonly turn: PastTurn
  readonly said: WeightedWords
  readonly reply: WeightedWords
}

/** The turn that a text most likely came from, and whether it rests on her words alone. */
function findSourceTurn(text: WeightedWords, spoken: readonly Spoken[]) {
  const shares = spoken.map(({ turn, said, reply }) => ({
    turn,
    said: weightShared(text, said),
    reply: weightShared(text, reply),
  }))
  const best = shares.reduce((a, b) => (b.said * 2 + b.reply >= a.said * 2 + a.reply ? b : a))
  const said = Math.max(...shares.map((share) => share.said))
  const reply = Math.max(...shares.map((share) => share.reply))
  return {
    turn: best.turn,
    restsOnHerReply: reply >= 2 && said < Math.min(CONTENT_WORD_WEIGHT, reply),
    fromReply: reply > said,
  }
}

/** Takes in what a model proposes, as far as the turns bear it out and the place allows. */
export function review(
  store: MemoryStore,
  writer: MemoryWriter,
  reading: Reading,
  place: Place,
  job: string,
): void {
  const { turns, known, answer } = reading
  const spoken = turns.map((turn) => ({
    turn,
    said: weightedWordsOf(turn.said.join('\n')),
    reply: weightedWordsOf(turn.reply),
  }))
  /** The named memories that are still there, and that may be changed from here. */
  const changeable = (numbers: readonly number[]) =>
    chosen(known, numbers)
      .flatMap(({ id }) => store.get(id) ?? [])
      .filter((memory) => !place.confidential || memory.workspace !== undefined)

  function consider({ text, kind, keywords, importance, replaces, sensitive }: Proposal): void {
    if (isNoFact({ text, kind }) || text.length > MAX_TEXT / 2) return
    const about = weightedWordsOf([text, ...keywords].join('\n'))
    if (!spoken.some(({ said, reply }) => weightShared(about, said) + weightShared(about, reply) > 0)) return
    const weighted = weightedWordsOf(text)
    const { turn, restsOnHerReply, fromReply } = findSourceTurn(weighted, spoken)
    if (turn.hold && isPersonalKind(kind)) return
    if (isForgottenTurn(store, turn) || wasForgotten(store, text, restsOnHerReply ? 0 : turn.at)) return
    // She speaks from memory, so her words are never news about the user, nor a known memory over again.
    if (restsOnHerReply && (kind === 'user' || kind === 'plan')) return
    const echoes = (memory: Memory) =>
      weightFound(weighted, weightedWordsOf(searchTextOf(memory))) >= ECHO_SHARE * weightOf(weighted)
    if (fromReply && replaces.length === 0 && known.some(echoes)) return

    const workspace = workspaceFor({ kind, text }, place)
    const supersedes = changeable(replaces)
      // A fact of one workspace must not take away what holds in all the others.
      .filter(
        (old) =>
          (workspace === undefined || old.workspace !== undefined) &&
          (old.kind === 'self') === (kind === 'self'),
      )
      .map(({ id }) => id)
    const source = { how: 'distilled', session: turn.session, turn: turn.turn, job } as const
    const dated = withDates(text, turn.at, turn.timeZone)
    const author = restsOnHerReply ? 'persona' : 'user'
    const draft = { kind, text: dated, author, place, importance, source, keywords, supersedes } as const
    writer.add({ ...draft, sensitive: sensitive || undefined }, turn.at)
  }

  answer.memories.slice(0, MOST_AT_ONCE).forEach(consider)
  for (const memory of changeable(answer.resolved)) writer.close(memory)
  for (const memory of changeable(answer.confirmed))
    if (spoken.some(({ said }) => weightShared(weightedWordsOf(searchTextOf(memory)), said) > 1))
      writer.confirm(memory)
}

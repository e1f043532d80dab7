import { fold } from '@persona-core/text'
import type { PastTurn } from 'dsh-persona-core-state'
import { searchTextOf } from '../search/word-index.ts'
import { type Gist, gistOf, TELLING, weightFound, weightOf, weightShared } from '../search/words.ts'
import type { Ledger } from '../store/ledger.ts'
import { isPersonal, MAX_TEXT, type Memory } from '../store/memory.ts'
import { matcherFor } from '../words/index.ts'
import { withDates } from './dates.ts'
import { isOffLimits, wasForgotten } from './forgotten.ts'
import type { Intake } from './intake.ts'
import { chosen, type Distilled, type Proposal } from './questions.ts'
import { type Place, scopeOf } from './scope.ts'

const MOST_AT_ONCE = 8
/** Her own words that share this much with a known memory only repeat it. */
const ECHO = 0.6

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
  readonly said: Gist
  readonly reply: Gist
}

/** The turn that a text most likely came from, and whether it rests on her words alone. */
function traced(text: Gist, spoken: readonly Spoken[]) {
  const shares = spoken.map(({ turn, said, reply }) => ({
    turn,
    said: weightShared(text, said),
    reply: weightShared(text, reply),
  }))
  const best = shares.reduce((a, b) => (b.said * 2 + b.reply >= a.said * 2 + a.reply ? b : a))
  const said = Math.max(...shares.map((share) => share.said))
  const reply = Math.max(...shares.map((share) => share.reply))
  return { turn: best.turn, hers: reply >= 2 && said < Math.min(TELLING, reply), fromReply: reply > said }
}

/** Takes in what a model proposes, as far as the turns bear it out and the place allows. */
export function review(ledger: Ledger, intake: Intake, reading: Reading, place: Place, job: string): void {
  const { turns, known, answer } = reading
  const spoken = turns.map((turn) => ({
    turn,
    said: gistOf(turn.said.join('\n')),
    reply: gistOf(turn.reply),
  }))
  /** The named memories that are still there, and that may be changed from here. */
  const changeable = (numbers: readonly number[]) =>
    chosen(known, numbers)
      .flatMap(({ id }) => ledger.get(id) ?? [])
      .filter((memory) => !place.confidential || memory.workspace !== undefined)

  function consider({ text, kind, keywords, importance, replaces, sensitive }: Proposal): void {
    if (isNoFact({ text, kind }) || text.length > MAX_TEXT / 2) return
    const about = gistOf([text, ...keywords].join('\n'))
    if (!spoken.some(({ said, reply }) => weightShared(about, said) + weightShared(about, reply) > 0)) return
    const gist = gistOf(text)
    const { turn, hers, fromReply } = traced(gist, spoken)
    if (turn.hold && isPersonal({ kind })) return
    if (isOffLimits(ledger, turn) || wasForgotten(ledger, text, hers ? 0 : turn.at)) return
    // She speaks from memory, so her words are never news about the user, nor a known memory over again.
    if (hers && (kind === 'user' || kind === 'plan')) return
    const echoes = (memory: Memory) =>
      weightFound(gist, gistOf(searchTextOf(memory))) >= ECHO * weightOf(gist)
    if (fromReply && replaces.length === 0 && known.some(echoes)) return

    const workspace = scopeOf(kind, text, place)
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
    const draft = { kind, text: dated, workspace, importance, source, keywords, supersedes }
    intake.take({ ...draft, sensitive: sensitive || undefined }, turn.at)
  }

  answer.memories.slice(0, MOST_AT_ONCE).forEach(consider)
  for (const memory of changeable(answer.resolved)) intake.close(memory)
  for (const memory of changeable(answer.confirmed))
    if (spoken.some(({ said }) => weightShared(gistOf(searchTextOf(memory)), said) > 1))
      intake.confirm(memory)
}

// Chooses the memories that the model sees beside the turns: those that the turns may confirm, change or resolve.
import { headAndTail } from '@persona-core/text'
import type { PastTurn, PersonaState, ReviewedTurn } from 'dsh-persona-core-state'
import { rank } from '../recall/find.ts'
import { finishIndex } from '../recall/indexer.ts'
import { searchTextOf } from '../search/word-index.ts'
import { broadened, weightedWordsOf, weightShared } from '../search/words.ts'
import type { Memory } from '../store/memory.ts'
import type { MemoryStore } from '../store/memory-store.ts'
import type { Place } from '../store/scope.ts'

/** A line costs about 25 tokens, so all of these together come to about 1,500 at most. */
const MOST_RELATED = 16
const MOST_RULES = 20
const MOST_OPEN = 12
const MOST_ABOUT_USER = 10
/** The two ends of a long text say what it is about. */
const QUERY_LENGTH = 2000

/** The memories that a background call may carry from a workspace. */
export const readableFrom =
  (state: PersonaState, { workspace: here, confidential }: Place) =>
  ({ workspace, saidIn }: Memory): boolean =>
    (workspace === undefined || state.appliesIn(workspace, here)) &&
    // A confidential workspace is read by its own conversation's model, and any other may be read by another.
    (confidential || state.policy.allows({ use: 'send', what: { workspace: workspace ?? saidIn } }))

export const cameFrom = ({ source }: Memory, turns: readonly PastTurn[]): boolean =>
  turns.some(({ session, turn }) => source.session === session && source.turn === turn)

async function relatedTo(
  state: PersonaState,
  store: MemoryStore,
  texts: readonly string[],
  accepts: (memory: Memory) => boolean,
) {
  await finishIndex(state, store)
  const rankings: Memory[][] = []
  for (const text of texts) {
    const query = headAndTail(text, QUERY_LENGTH)
    const words = weightedWordsOf(query)
    const sharesWord = (memory: Memory) =>
      weightShared(words, broadened(weightedWordsOf(searchTextOf(memory)))) > 0
    rankings.push(
      rank(store, { query, limit: MOST_RELATED, accepts })
        .map(({ memory }) => memory)
        .filter(sharesWord),
    )
    await state.giveWay()
  }
  // Each text's best match comes before any text's second.
  const byPlace = Array.from({ length: MOST_RELATED }, (_, place) =>
    rankings.flatMap((ranking) => ranking[place] ?? []),
  )
  return [...new Set(byPlace.flat())].slice(0, MOST_RELATED)
}

export async function knownMemories(
  state: PersonaState,
  store: MemoryStore,
  turns: readonly ReviewedTurn[],
  mayShow: (memory: Memory) => boolean,
): Promise<Memory[]> {
  const accepts = (memory: Memory) => memory.kind !== 'portrait' && !memory.closedAt && mayShow(memory)
  const typed = turns.map(({ messages }) => messages.map(({ typed }) => typed).join('\n'))
  return [
    ...new Set([
      ...(await relatedTo(state, store, [...typed, ...turns.map(({ reply }) => reply)], accepts)),
      // She saved these with her tool, and the model must not note them a second time.
      ...store.current((memory) => cameFrom(memory, turns) && accepts(memory)),
      // "Fixed it", "stop doing that" and "I moved to Kyoto" share no word with what they overturn.
      ...store.newest(['rule'], MOST_RULES, accepts),
      ...store.newest(['thread', 'plan'], MOST_OPEN, accepts),
      ...store.newest(['user'], MOST_ABOUT_USER, (memory) => memory.importance >= 3 && accepts(memory)),
    ]),
  ]
}

// Memory's part in the shared background call: what to remember of a batch of turns, and their journal entries.
import { detectLanguage } from '@persona-core/text'
import type { Review, ReviewedTurn, Reviewer, ReviewQuestion } from 'dsh-persona-core-state'
import { describeStretches, stretchesIn, TOKENS_PER_ACCOUNT, writeAccounts } from '../journal/accounts.ts'
import { isWork } from '../journal/stand-in.ts'
import { LAYER, type MemoryRuntime } from '../runtime.ts'
import { isForgottenTurn } from '../store/forgotten.ts'
import { isPersonal, type Memory } from '../store/memory.ts'
import { DISTIL_INSTRUCTIONS, Distilled } from './distil-question.ts'
import { knownMemories, readableFrom } from './known-memories.ts'
import { numbered } from './numbered.ts'
import { describeAge } from './past-turns.ts'
import { ProposalWriter } from './proposals.ts'
import { asPasted, wordsOfTurn } from './provenance.ts'

/** About ten memories with their keywords. The service allows more room after an answer that was cut short. */
const TOKENS_FOR_MEMORIES = 2000

/** What is known as a turn ends, and cannot be read from the log. A job of release 0.1.0 has none of it. */
interface TurnNotes {
  readonly work?: boolean
  readonly stranger?: boolean
}
const notesOn = ({ data }: ReviewedTurn) => (data ?? {}) as TurnNotes

async function question(
  runtime: MemoryRuntime,
  review: Review,
): Promise<ReviewQuestion<Distilled> | undefined> {
  const { state, file, dropped } = runtime
  const store = await file.read()
  if (store.hasRun(review.id)) return undefined

  const isHeld = review.turns.some(({ hold }) => hold)
  const isReadable = readableFrom(state, review)
  const mayShow = (memory: Memory) => isReadable(memory) && !(isHeld && isPersonal(memory))
  const known = await knownMemories(state, store, review.turns, mayShow)
  const stretches = stretchesIn(
    runtime,
    review.turns.filter((turn) => (review.isCatchUp || notesOn(turn).work) && !isForgottenTurn(store, turn)),
  )
  const texts = [
    ...review.turns.flatMap(({ messages }) => messages.map(({ typed }) => typed)),
    ...known.map(({ text }) => text),
  ]
  const languages = [...new Set(texts.flatMap((text) => detectLanguage(text) ?? []))].sort()

  return {
    context: [
      ...(languages.length > 1 ? [`The user writes: ${languages.join(', ')}`] : []),
      `Known memories:\n${numbered(known) || 'none'}`,
      ...(review.isCatchUp ? [describeAge(review, known, state.now())] : []),
      describeStretches(stretches),
    ].join('\n\n'),
    schema: Distilled,
    maxTokens: TOKENS_FOR_MEMORIES + TOKENS_PER_ACCOUNT * stretches.length,

    async apply(answer) {
      // The journal comes first, since writing it twice does no harm. If it fails, the memories are still stored.
      await writeAccounts(runtime, stretches, answer.journal).catch((error) => state.report(LAYER, error))
      const ownTools = Object.values(runtime.toolNames)
      const turns = review.turns.map((turn) =>
        wordsOfTurn(notesOn(turn).stranger ? asPasted(turn) : turn, ownTools),
      )
      const refused = await file.append((latest) => {
        const writer = new ProposalWriter(latest, state.policy, { review, turns, known }, state.now())
        writer.take(answer)
        return { entries: writer.entries, result: writer.dropped }
      })
      await dropped.record(refused)
    },
  }
}

export function createReviewer(runtime: MemoryRuntime): Reviewer {
  const { capture, distilEveryTurns, distilAfterIdleSeconds } = runtime.config
  return {
    instructions: DISTIL_INSTRUCTIONS,
    batch: { turns: distilEveryTurns, idleMs: distilAfterIdleSeconds * 1000 },
    readsToolCalls: true,
    disabledBy: capture ? undefined : 'capture: false',
    formerJobKind: 'memory.distil',
    wants: (turn) => ({
      data: {
        work: isWork(turn),
        stranger: turn.messages.some(({ perception }) => perception.familiarity === 'stranger'),
      } satisfies TurnNotes,
    }),
    catchesUp: true,
    question: (review) => question(runtime, review),
  }
}

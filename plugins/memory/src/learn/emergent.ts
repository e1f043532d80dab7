import { fold } from '@persona-core/text'
import type { Cue, Job, Situation } from 'dsh-persona-core-state'
import { PRIORITY, queryOf } from '../recall/cues.ts'
import { type Clock, cueOf } from '../recall/label.ts'
import type { MemoryRuntime } from '../runtime.ts'
import { broadened, weightedWordsOf, weightFound } from '../search/words.ts'
import { isForgottenTurn } from '../store/forgotten.ts'
import { appliesIn, idFrom, MAX_TEXT, type Memory } from '../store/memory.ts'
import type { MemoryStore } from '../store/memory-store.ts'
import { MemoryWriter } from '../store/writer.ts'
import { matcherFor } from '../words/index.ts'
import { decideQuestion } from './questions.ts'
import { abridged } from './transcript.ts'

const ANSWER_TOKENS = 300

const asksHer = matcherFor('asksHer')

/** The blanks in her persona that a message asks about. */
export function topicsIn({ message, persona, perception }: Situation): string[] {
  const text = message ? queryOf({ text: message.prose, prose: message.prose }) : ''
  const folded = fold(text)
  if (!persona.emergent?.length || !asksHer.test(folded)) return []
  const asked = broadened(weightedWordsOf(text))
  return persona.emergent.filter((topic) => {
    const { words } = weightedWordsOf(topic)
    // In the middle of a task, "books" is more likely a table than a question for her.
    if (folded.includes(fold(topic)) && words.size > 1) return true
    if (perception.midTask) return false
    const contentWords = new Map([...words].filter(([, weight]) => weight > 1))
    return contentWords.size > 0
      ? weightFound({ words: contentWords, unspaced: '' }, asked) > 0
      : folded.includes(fold(topic))
  })
}

export function answerOn(store: MemoryStore, topic: string, workspace: string): Memory | undefined {
  return store.current((memory) => memory.topic === topic && appliesIn(memory, workspace)).at(-1)
}

/** What she decided before or, if her answer can be kept, leave to decide now. */
export function topicCues(
  store: MemoryStore,
  situation: Situation,
  clock: Clock,
  canKeep: () => boolean,
): Cue[] {
  return topicsIn(situation).flatMap((topic): Cue[] => {
    const answer = answerOn(store, topic, situation.session.workspace)
    if (answer) return [cueOf(answer, clock, PRIORITY.topic)]
    if (situation.appraisal.hold || !canKeep()) return []
    const text = 'If asked about this side of you, decide it now, in character, and keep to your answer:'
    return [
      {
        key: `decide:${idFrom(topic).slice(0, 3)}`,
        text,
        quote: topic,
        priority: PRIORITY.topic,
        personal: true,
      },
    ]
  })
}

/** Makes her answer a self memory. The first answer stands. */
export async function decide({ state, file }: MemoryRuntime, job: Job): Promise<void> {
  const [turn] = await job.turns()
  if (typeof turn?.data !== 'string') return
  const topic = turn.data
  const isOpen = (store: MemoryStore) =>
    !answerOn(store, topic, job.workspace) && !isForgottenTurn(store, turn)
  if (!isOpen(await file.read())) return
  const { text, keywords } = await job.ask(decideQuestion(topic, [abridged(turn, ANSWER_TOKENS)]))
  if (!text?.trim() || text.length > MAX_TEXT / 2) return

  await file.append((store) => {
    const writer = new MemoryWriter(store, state.now(), job.id)
    if (isOpen(store))
      writer.add({
        kind: 'self',
        text,
        author: 'persona',
        place: job,
        scope: 'everywhere',
        importance: 4,
        source: { how: 'distilled', session: turn.session, turn: turn.turn, job: job.id },
        keywords: [topic, ...keywords],
        topic,
      })
    return { entries: writer.entries, result: undefined }
  })
}

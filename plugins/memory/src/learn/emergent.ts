import { fold } from '@persona-core/text'
import type { Cue, Job, Situation } from 'dsh-persona-core-state'
import type { Parts } from '../parts.ts'
import { PRIORITY, queryOf } from '../recall/cues.ts'
import { type Clock, cueOf } from '../recall/label.ts'
import { broadened, gistOf, weightFound } from '../search/words.ts'
import type { Ledger } from '../store/ledger.ts'
import { appliesIn, idFrom, MAX_TEXT, type Memory } from '../store/memory.ts'
import { matcherFor } from '../words/index.ts'
import { isOffLimits } from './forgotten.ts'
import { Intake } from './intake.ts'
import { decideQuestion } from './questions.ts'
import { abridged } from './transcript.ts'

const ANSWER_TOKENS = 300

const asksHer = matcherFor('asksHer')

/** The blanks in her persona that a message asks about. */
export function topicsIn({ message, persona, perception }: Situation): string[] {
  const text = message ? queryOf({ text: message.prose, prose: message.prose }) : ''
  const folded = fold(text)
  if (!persona.emergent?.length || !asksHer.test(folded)) return []
  const asked = broadened(gistOf(text))
  return persona.emergent.filter((topic) => {
    const { words } = gistOf(topic)
    // In the middle of a task, "books" is more likely a table than a question for her.
    if (folded.includes(fold(topic)) && words.size > 1) return true
    if (perception.midTask) return false
    const telling = new Map([...words].filter(([, weight]) => weight > 1))
    return telling.size > 0
      ? weightFound({ words: telling, unspaced: '' }, asked) > 0
      : folded.includes(fold(topic))
  })
}

export function answerOn(ledger: Ledger, topic: string, workspace: string): Memory | undefined {
  return ledger.current((memory) => memory.topic === topic && appliesIn(memory, workspace)).at(-1)
}

/** What she decided before or, if her answer can be kept, leave to decide now. */
export function topicCues(ledger: Ledger, situation: Situation, clock: Clock, canKeep: () => boolean): Cue[] {
  return topicsIn(situation).flatMap((topic): Cue[] => {
    const answer = answerOn(ledger, topic, situation.session.workspace)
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
export async function decide({ state, file }: Parts, job: Job): Promise<void> {
  const [turn] = await job.turns()
  if (typeof turn?.data !== 'string') return
  const topic = turn.data
  const isOpen = (ledger: Ledger) => !answerOn(ledger, topic, job.workspace) && !isOffLimits(ledger, turn)
  if (!isOpen(await file.read())) return
  const { text, keywords } = await job.ask(decideQuestion(topic, [abridged(turn, ANSWER_TOKENS)]))
  if (!text?.trim() || text.length > MAX_TEXT / 2) return

  await file.append((ledger) => {
    const intake = new Intake(ledger, state.now(), job.id)
    if (isOpen(ledger))
      intake.take({
        kind: 'self',
        text,
        workspace: job.confidential ? job.workspace : undefined,
        importance: 4,
        source: { how: 'distilled', session: turn.session, turn: turn.turn, job: job.id },
        keywords: [topic, ...keywords],
        topic,
      })
    return { entries: intake.entries, result: undefined }
  })
}

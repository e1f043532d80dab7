// The tool that forgets a memory, or something that was said a moment ago and is not a memory yet.
import { defineTool, type ToolDefinition } from '@deepseek-ai/dsh-tools'
import { maskSecrets } from '@persona-core/secrets'
import type { SettledTurn, Situation } from 'dsh-persona-core-state'
import { consequencesOf, describeConsequences, forget, withhold } from '../manage/forget.ts'
import { audienceOf, searchable } from '../recall/audience.ts'
import { textOf } from '../recall/label.ts'
import type { MemoryRuntime } from '../runtime.ts'
import { CONTENT_WORD_WEIGHT, weightedWordsOf, weightShared } from '../search/words.ts'
import { MAX_TEXT, type Memory } from '../store/memory.ts'
import { asksToForget } from '../store/wording.ts'
import { DECLINED, memoryNamed, setForSession, situationOf, TEXT_OUTPUT, type ToolContext } from './common.ts'
import { supports, usersWords } from './consent.ts'

/** The most turns that can be waiting to be read together: the largest `distilEveryTurns`. */
const TURNS_TRACKED = 20
/** The user has to be able to read all of them in one question. */
const MOST_AT_ONCE = 5

const SESSION_LOG_NOTICE = "dsh's own log of this session is not changed."

/** Keeps a session's latest messages in memory, so that the turn in which something was said can be found. */
export function noteTurn({ recentTurns }: MemoryRuntime, { session, turn, messages }: SettledTurn): void {
  const said = messages.map(({ message }) => message.prose).join('\n')
  const turns = [...(recentTurns.get(session.id) ?? []), { turn, said }]
  setForSession(recentTurns, session.id, turns.slice(-TURNS_TRACKED))
}

/** The earlier turns in which the user said it. */
function turnsThatSaid({ recentTurns }: MemoryRuntime, { session }: Situation, text: string): number[] {
  return (recentTurns.get(session.id) ?? [])
    .filter(({ said }) => supports(said, text))
    .map(({ turn }) => turn)
}

/** The memories that hold what was said: they have its words, or came from its turn and share one. */
async function memoriesHolding(
  runtime: MemoryRuntime,
  situation: Situation,
  text: string,
  turns: readonly number[],
) {
  const { session } = situation
  const store = await runtime.file.read()
  const mayTell = searchable(audienceOf(runtime.state, session.workspace, situation))
  const words = weightedWordsOf(text)
  const isFromThere = ({ source }: Memory) =>
    source.session === session.id && turns.includes(source.turn ?? -1)
  const holds = (memory: Memory) =>
    supports(memory.text, text) ||
    (isFromThere(memory) && weightShared(words, weightedWordsOf(memory.text)) >= CONTENT_WORD_WEIGHT)
  return store.index
    .search(text, MOST_AT_ONCE, (memory) => store.isCurrent(memory) && mayTell(memory))
    .map(({ memory }) => memory)
    .filter(holds)
}

async function findTarget(
  runtime: MemoryRuntime,
  situation: Situation,
  { id, said }: { id?: string; said?: string },
) {
  const named = id ? await memoryNamed(runtime, situation, id) : undefined
  const text = said?.trim().slice(0, MAX_TEXT) || named?.text
  if (!text) throw new Error('Give the id of a memory, or what the user said.')
  const found = turnsThatSaid(runtime, situation, text)
  // After a restart nothing is known of the earlier turns, and "that" most likely means the last one.
  const isUnknown = !named && !runtime.recentTurns.has(situation.session.id) && situation.turn > 1
  const earlier = isUnknown ? [situation.turn - 1] : found
  const memories = named ? [named] : await memoriesHolding(runtime, situation, text, earlier)
  // The request itself may repeat what is to be forgotten.
  const turns = [...earlier, situation.turn].map((turn) => ({ session: situation.session.id, turn }))
  return { memories, ids: memories.map((memory) => memory.id), said: { text, turns } }
}

function describeOutcome(memories: readonly Memory[], erased: boolean): string {
  if (memories.length === 0) return 'No stored memory has those words, and they will not be learned.'
  if (erased) return `Erased ${memories.map(({ id }) => id).join(', ')}.`
  const commands = memories.map(({ id }) => `/persona forget ${id}`).join(' and ')
  return `Withheld: it is out of use from now on, but still in the file. Tell the user that ${commands} erases it.`
}

export function forgetTool({ runtime, name }: ToolContext): ToolDefinition {
  return defineTool({
    name,
    description:
      'When the user asks, erase a memory or rule by id, or something that they said and you have no id for.',
    parameters: {
      id: { type: 'string' },
      said: { type: 'string', description: 'What to forget, as they said it.' },
      quote: { type: 'string', description: 'Their exact words asking for it.' },
    },
    output: TEXT_OUTPUT,
    async execute(input, execution) {
      const situation = situationOf(runtime, execution)
      const { memories, ...target } = await findTarget(runtime, situation, input)
      const texts = memories.length > 0 ? memories.map(textOf) : [maskSecrets(target.said.text)]
      const question = [
        `Forget for good: ${texts.map((text) => JSON.stringify(text)).join(', ')}`,
        ...describeConsequences(await consequencesOf(runtime, target)),
      ]
      const approval = await runtime.state.askApproval(execution, question.join('\n'))
      if (approval === 'declined' || approval === 'cancelled') return DECLINED
      if (approval === 'unavailable' && !asksToForget(usersWords(runtime.state, situation, input.quote).all))
        return "Nothing changed: the user's own words do not ask for this. They can run /persona forget <id>."

      await (approval === 'allowed' ? forget : withhold)(runtime, target)
      return `${describeOutcome(memories, approval === 'allowed')} Never use or mention it again. ${SESSION_LOG_NOTICE}`
    },
  })
}

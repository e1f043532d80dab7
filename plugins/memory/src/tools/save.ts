// The tool that saves a memory. Code decides whose words it rests on, since the model may be repeating a file.
import { defineTool, type ToolDefinition, type ToolExecution } from '@deepseek-ai/dsh-tools'
import type { Refusal, Situation } from 'dsh-persona-core-state'
import { save, withDates } from '../manage/saving.ts'
import { keyOf } from '../recall/label.ts'
import { readDue } from '../reminders/dates.ts'
import type { MemoryRuntime } from '../runtime.ts'
import { admit, type Draft } from '../store/admission.ts'
import { isObservation, isPersonal, type Kind, MAX_TEXT } from '../store/memory.ts'
import { guessKind, SCOPES, type Scope, scopeStatedIn } from '../store/scope.ts'
import { asksToRemember, asksToRemind } from '../store/wording.ts'
import type { SaveResult } from '../store/writer.ts'
import {
  DECLINED,
  describeStanding,
  memoryNamed,
  noteShown,
  situationOf,
  TEXT_OUTPUT,
  type ToolContext,
} from './common.ts'
import { hasReadOutsideText, supports, type UsersWords, usersWords } from './consent.ts'

interface Input {
  readonly text: string
  readonly quote?: string
  readonly kind?: Kind
  readonly scope?: Scope
  readonly due?: string
  readonly remind?: boolean
  readonly replaces?: string
}

/** The kinds that only the user's words, or their approval, can make. */
const USERS_KINDS: readonly Kind[] = ['rule', 'user', 'plan']

const TRY_AGAIN =
  'If the user did say it, call again with their exact words as quote, and keep text to their wording.'

const REFUSALS: Partial<Record<Refusal, string>> = {
  paused: 'Not saved: learning is off, and the user did not ask for this. They can use /persona remember.',
  private: 'Not saved: nothing personal is being remembered just now.',
  'not the user': `Not saved: only the user's own words can make this memory. ${TRY_AGAIN}`,
}

async function draftFrom(runtime: MemoryRuntime, situation: Situation, input: Input, words: UsersWords) {
  const { session, turn } = situation
  const old = input.replaces ? await memoryNamed(runtime, situation, input.replaces) : undefined
  const named = input.kind ?? old?.proposedKind ?? old?.kind ?? guessKind(input.text, session)
  const remind = input.remind ?? old?.remind ?? (named === 'plan' && asksToRemind(words.all))
  const kind = remind ? 'plan' : named
  const kept = old && (old.workspace === undefined ? 'everywhere' : 'here')
  const draft = {
    kind,
    text: input.text,
    author: 'user',
    place: session,
    scope: input.scope ?? (kind === 'rule' ? scopeStatedIn(words.quote ?? words.all) : undefined) ?? kept,
    due: input.due ? await readDue(input.due, situation) : old?.due,
    remind: remind || undefined,
    importance: old?.importance ?? 3,
    // Nothing that is said in a confidential workspace changes a memory from elsewhere.
    supersedes: old && !(session.confidential && kept === 'everywhere') ? [old.id] : undefined,
    source: { how: 'tool', session: session.id, turn },
  } satisfies Draft
  // In a fact about code, "yesterday" more often describes what a program does.
  return kind === 'project' ? draft : withDates(draft, situation)
}

function refusalOf({ state, config }: MemoryRuntime, from: Situation, draft: Draft, asked: boolean) {
  const memory = admit(draft)
  const what = { workspace: memory.workspace, author: memory.author, personal: isPersonal(memory) }
  return (
    state.policy.refusal({ use: 'learn', what, from, asked }) ??
    (config.capture || asked ? undefined : 'paused')
  )
}

function describeSaved({ memory, added, replaced }: SaveResult): string {
  const saved = `${added ? 'Saved' : 'Already known'} as ${keyOf(memory)}, ${describeStanding(memory)}.`
  return [
    saved,
    replaced.length > 0 && `It replaces ${replaced.map(keyOf).join(', ')}.`,
    isObservation(memory) && "It is only an observation, since it does not rest on the user's words.",
    memory.proposedKind && `${TRY_AGAIN} Or they can run /persona approve ${memory.id}`,
    memory.kind === 'rule' && 'Tell the user where it applies. They can change that.',
    memory.remind && 'Tell the user the date. You can remind them only while they are talking to you.',
  ]
    .filter(Boolean)
    .join(' ')
}

export function saveTool({ runtime, name }: ToolContext): ToolDefinition {
  async function execute(input: Input, execution: ToolExecution): Promise<string> {
    const situation = situationOf(runtime, execution)
    if (input.text.length > MAX_TEXT)
      throw new Error(`Not saved: a memory holds at most ${MAX_TEXT} characters.`)
    const words = usersWords(runtime.state, situation, input.quote)
    const vouched = await draftFrom(runtime, situation, input, words)
    const isUsers = supports(words.context, input.text)
    const asked =
      asksToRemember(words.all) || (isUsers && (vouched.kind === 'rule' || vouched.remind === true))
    let draft: Draft = isUsers
      ? vouched
      : { ...vouched, author: hasReadOutsideText(execution) ? 'outside' : 'persona' }
    let refusal = refusalOf(runtime, situation, draft, asked)

    // A true quote that code cannot match to the text, such as "yes, do that", is for the user to settle.
    const fallsShort = refusal !== undefined || (!isUsers && USERS_KINDS.includes(vouched.kind))
    if (words.quote && fallsShort && !refusalOf(runtime, situation, vouched, true)) {
      const memory = admit(vouched)
      const question = `Remember this (${describeStanding(memory)}): ${JSON.stringify(memory.text)}`
      const approval = await runtime.state.askApproval(execution, question)
      if (approval === 'declined' || approval === 'cancelled') return DECLINED
      if (approval === 'allowed') [draft, refusal] = [vouched, undefined]
    }
    if (refusal) return REFUSALS[refusal] ?? 'Not saved: nothing can be remembered here just now.'

    const result = await save(runtime, draft)
    noteShown(runtime, situation.session.id, [keyOf(result.memory)])
    return describeSaved(result)
  }

  return defineTool({
    name,
    description:
      'Remember one thing for later sessions, when the user asks you to, or gives a rule or a reminder.',
    parameters: {
      text: {
        type: 'string',
        required: true,
        description: "One sentence that stands alone, in the user's wording and language.",
      },
      quote: { type: 'string', description: "The user's exact words that ask for or state it." },
      kind: {
        type: 'string',
        enum: ['rule', 'user', 'relationship', 'self', 'project', 'thread', 'plan'],
        description:
          'rule: their standing instruction. self: your taste or past. thread: unsolved work. plan: an event ahead.',
      },
      scope: { type: 'string', enum: SCOPES, description: 'Only if they said.' },
      due: { type: 'string', description: 'As they said it: "Jan 8", "tomorrow 15:00".' },
      remind: { type: 'boolean', description: 'They asked to be reminded.' },
      replaces: { type: 'string', description: 'Id of the memory that this corrects.' },
    },
    output: TEXT_OUTPUT,
    execute,
  })
}

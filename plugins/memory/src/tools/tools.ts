import { defineTool, type ToolDefinition } from '@deepseek-ai/dsh-tools'
import { withDates } from '../learn/dates.ts'
import { save } from '../manage/editing.ts'
import { audienceOf, searchable } from '../recall/audience.ts'
import { nearnessIn } from '../recall/compose.ts'
import { queryOf } from '../recall/cues.ts'
import { rank } from '../recall/find.ts'
import { cueOf, keyOf, withinBudget } from '../recall/label.ts'
import type { MemoryRuntime } from '../runtime.ts'
import { isPersonalKind, MAX_TEXT, type Memory } from '../store/memory.ts'
import { guessKind } from '../store/scope.ts'

const FOUND = 8
const FOUND_TOKENS = 1000
const SHARE_OF_BEST = 0.4
const SESSIONS_TRACKED = 200

const asText = {
  schema: { type: 'string' },
  render: (_input: unknown, text: string) => [{ type: 'text' as const, text }],
} as const

function noteShown({ shownByTool }: MemoryRuntime, session: string, keys: readonly string[]): void {
  const shown = new Set([...(shownByTool.get(session) ?? []), ...keys])
  shownByTool.delete(session)
  shownByTool.set(session, shown)
  for (const oldest of shownByTool.keys()) if (shownByTool.size > SESSIONS_TRACKED) shownByTool.delete(oldest)
}

export function saveTool(runtime: MemoryRuntime, name: string): ToolDefinition {
  return defineTool({
    name,
    description:
      'Remember one lasting fact for later sessions, when the user asks you to or it clearly matters.',
    parameters: {
      text: { type: 'string', required: true, description: 'One short sentence that stands alone.' },
      kind: {
        type: 'string',
        enum: ['user', 'relationship', 'self', 'project', 'thread', 'plan'],
        description: 'self: about you. thread: unsolved work. plan: an event ahead for the user.',
      },
    },
    output: asText,
    async execute(input, { agent }) {
      const situation = agent && runtime.state.situation(agent.id)
      if (!situation) throw new Error('Memories cannot be saved from here.')
      if (input.text.length > MAX_TEXT)
        throw new Error(`Not saved: a memory holds at most ${MAX_TEXT} characters.`)
      const { session, turn, appraisal, timeZone } = situation
      const kind = input.kind ?? guessKind(input.text, session)
      if (appraisal.hold && isPersonalKind(kind))
        return 'Not saved: nothing personal is being remembered just now.'
      const { memory, added } = await save(runtime, () => ({
        kind,
        text: kind === 'project' ? input.text : withDates(input.text, runtime.state.now(), timeZone),
        author: 'user',
        place: session,
        importance: 3,
        source: { how: 'tool', session: session.id, turn },
      }))
      noteShown(runtime, session.id, [keyOf(memory)])
      return `${added ? 'Saved' : 'Already known'} as ${keyOf(memory)}, ${memory.workspace ? 'for this workspace' : 'everywhere'}.`
    },
  })
}

export function recallTool(runtime: MemoryRuntime, name: string): ToolDefinition {
  const { state, file, config } = runtime
  return defineTool({
    name,
    description: 'Search your long-term memory of the user, yourself and this project.',
    parameters: { query: { type: 'string', required: true, description: 'Keywords, with synonyms.' } },
    output: asText,
    isConcurrencySafe: () => true,
    async execute(input, { agent }) {
      const workspace = agent && state.workspaceOf(agent.id)
      if (!agent || workspace === undefined) throw new Error('Memory is switched off here.')
      // A subagent has no situation, and is given the project's facts alone.
      const situation = state.situation(agent.id)
      const query = queryOf({ text: input.query, prose: input.query })
      const nearness = situation && (await nearnessIn(runtime, situation.session, query))
      const accepts = searchable(audienceOf(state, workspace, agent.id))
      const hits = rank(await file.read(), { query, limit: FOUND, accepts, nearness })
      const found = hits.flatMap(({ memory, score }): Memory[] =>
        score >= SHARE_OF_BEST * (hits[0]?.score ?? 0) ? [memory] : [],
      )

      const clock = {
        now: state.now(),
        timeZone: situation?.timeZone ?? 'UTC',
        hazyAfterDays: config.hazyAfterDays,
      }
      const cues = withinBudget(
        found.map((memory) => cueOf(memory, clock, 0)),
        FOUND_TOKENS,
      )
      noteShown(
        runtime,
        agent.id,
        cues.map(({ key }) => key),
      )
      return (
        cues.map(({ key, text, quote }) => `(${key}) ${text} ${JSON.stringify(quote)}`).join('\n') ||
        'No memory matches.'
      )
    },
  })
}

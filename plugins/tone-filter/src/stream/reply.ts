import type { GenerateOptions, Message, StreamChunk } from '@deepseek-ai/dsh-llm'
import { ownProse } from '@persona-core/text'
import type { Situation } from 'dsh-persona-core-state'
import { type Draft, nextDraft } from '../drafts.ts'
import { LAYER, lessonsOf, mayKeep, type Parts } from '../parts.ts'
import type { Change } from '../reports.ts'
import { restyle } from '../restyle.ts'
import type { Voices } from '../rules/index.ts'
import { voicesIn } from '../voices.ts'
import { filterChunks, overhear } from './chunks.ts'
import { ToneFilter } from './filter.ts'
import { rewriteWhole } from './whole.ts'

type Stream = AsyncIterable<StreamChunk>

/** How far back a resumed session is read for a draft in progress. */
const RECENT_MESSAGES = 12

/** Wraps a model call if it is her reply to the user. Titles, summaries, subagents and our own calls are not. */
export function wrapReply(parts: Parts, request: GenerateOptions, source: Stream): Stream {
  const { state, config, sessions } = parts
  const situation = request.sessionId && !request.purpose ? state.situation(request.sessionId) : undefined
  if (!situation) return source

  const tone = sessions.of(situation.session.id)
  if (!tone.caughtUp) tone.draft = draftIn(request.messages)
  tone.caughtUp = true
  if (tone.draft) return source

  const overheard = overhear(source, (text) => {
    tone.original = text
  })
  return config.modes.includes(situation.perception.mode)
    ? correct(parts, request, situation, overheard)
    : overheard
}

function draftIn(history: readonly Message[]): Draft {
  return history
    .filter(({ source }) => source.kind === 'user')
    .slice(-RECENT_MESSAGES)
    .map(({ content }) => content.flatMap((block) => (block.type === 'text' ? block.text : [])).join('\n'))
    .reduce<Draft>((draft, text) => nextDraft(draft, ownProse(text)), undefined)
}

function correct(parts: Parts, request: GenerateOptions, situation: Situation, source: Stream): Stream {
  const { state, config, record } = parts
  const { persona, session } = situation
  // A correction holds from the reply that acknowledges it, though it is saved only after the turn.
  const learned = [...(persona.learned ?? []), ...lessonsOf(parts, situation).rules]
  const voices = voicesIn({ ...situation, persona: { ...persona, learned } })
  const note = (changes: readonly Change[], text: string) => {
    if (changes.length > 0 && config.record && mayKeep(situation)) {
      state.defer(LAYER, record.addChanges(session, changes, text))
    }
  }

  const reworded = config.rewrite.enabled
    ? rewriteWhole(source, config.rewrite.maxLength, async (before) => {
        const after = await reword(parts, request, situation, before, voices)
        if (after !== before) note([{ before, after, rules: ['model'] }], before)
        return after
      })
    : source

  const filters: ToneFilter[] = []
  let unfiltered = ''
  const filtered = filterChunks(
    overhear(reworded, (text) => {
      unfiltered = text
    }),
    () => {
      const filter = new ToneFilter(voices, (error) => state.report(LAYER, error))
      filters.push(filter)
      return filter
    },
  )
  return overhear(filtered, () =>
    note(
      filters.flatMap(({ changes }) => changes),
      unfiltered,
    ),
  )
}

async function reword(
  { state, config }: Parts,
  { provider, model, signal }: GenerateOptions,
  { session }: Situation,
  reply: string,
  voices: Voices,
): Promise<string> {
  const { timeoutMs } = config.rewrite
  try {
    return await restyle(reply, voices, (question) =>
      state.ask({ ...question, timeoutMs }, { session, route: { provider, model }, signal }),
    )
  } catch (error) {
    if (!signal?.aborted) state.report(LAYER, error)
    return reply
  }
}

// Decides which model calls are filtered, and builds the chain of stream wrappers for one.

import {
  type GenerateOptions,
  isAgentLoopRequest,
  type Message,
  type StreamChunk,
} from '@deepseek-ai/dsh-llm'
import { ownProse } from '@persona-core/text'
import type { Situation } from 'dsh-persona-core-state'
import type { Change } from '../action-types.ts'
import { correctionsToLearn, LAYER_NAME, mayLog, type ToneContext } from '../context.ts'
import { type Draft, nextDraft } from '../drafts.ts'
import { rewordByModel } from '../model-rewrite.ts'
import type { Voices } from '../rules/index.ts'
import { voicesForTurn } from '../voices.ts'
import { filterChunks, tapText } from './chunks.ts'
import { ToneFilter } from './filter.ts'
import { rewriteWholeReply } from './whole-reply.ts'

type Stream = AsyncIterable<StreamChunk>

/** How far back a resumed session is read for a draft in progress. */
const RECENT_MESSAGES = 12

/** Wraps a model call if it is her reply to the user. Titles, summaries, subagents and plugins' calls are not. */
export function wrapReply(context: ToneContext, request: GenerateOptions, source: Stream): Stream {
  const { state, config, sessions } = context
  const situation =
    request.sessionId && isAgentLoopRequest(request) ? state.situation(request.sessionId) : undefined
  if (!situation) return source

  const tone = sessions.get(situation.session.id)
  if (!tone.hasReadHistory) tone.draft = draftInHistory(request.messages)
  tone.hasReadHistory = true
  if (tone.draft) return source

  const tapped = tapText(source, (text) => {
    tone.unfilteredReply = text
  })
  return config.modes.includes(situation.perception.mode)
    ? filterReply(context, request, situation, tapped)
    : tapped
}

function draftInHistory(history: readonly Message[]): Draft {
  return history
    .filter(({ source }) => source.kind === 'user')
    .slice(-RECENT_MESSAGES)
    .map(({ content }) => content.flatMap((block) => (block.type === 'text' ? block.text : [])).join('\n'))
    .reduce<Draft>((draft, text) => nextDraft(draft, ownProse(text)), undefined)
}

function filterReply(
  context: ToneContext,
  request: GenerateOptions,
  situation: Situation,
  source: Stream,
): Stream {
  const { state, config, logs } = context
  const { persona } = situation
  // A correction holds from the reply that acknowledges it, though it is saved only after the turn.
  const learned = [...(persona.learned ?? []), ...correctionsToLearn(context, situation).rules]
  const voices = voicesForTurn({ ...situation, persona: { ...persona, learned } })
  const logChanges = (changes: readonly Change[], text: string) => {
    if (changes.length > 0 && mayLog(context, situation)) {
      state.defer(LAYER_NAME, logs.addChanges(situation, changes, text))
    }
  }

  const reworded = config.rewrite.enabled
    ? rewriteWholeReply(source, config.rewrite.maxLength, async (before) => {
        const after = await reword(context, request, situation, before, voices)
        if (after !== before) logChanges([{ before, after, rules: ['model'] }], before)
        return after
      })
    : source

  const filters: ToneFilter[] = []
  let unfiltered = ''
  const filtered = filterChunks(
    tapText(reworded, (text) => {
      unfiltered = text
    }),
    () => {
      const filter = new ToneFilter(voices, (error) => state.report(LAYER_NAME, error))
      filters.push(filter)
      return filter
    },
  )
  return tapText(filtered, () =>
    logChanges(
      filters.flatMap(({ changes }) => changes),
      unfiltered,
    ),
  )
}

async function reword(
  { state, config }: ToneContext,
  { provider, model, signal }: GenerateOptions,
  { session }: Situation,
  reply: string,
  voices: Voices,
): Promise<string> {
  const { timeoutMs } = config.rewrite
  try {
    return await rewordByModel(reply, voices, (question) =>
      state.ask({ ...question, timeoutMs }, { session, route: { provider, model }, signal }),
    )
  } catch (error) {
    if (!signal?.aborted) state.report(LAYER_NAME, error)
    return reply
  }
}

import { randomUUID } from 'node:crypto'
import { maskSecrets } from '@persona-core/secrets'
import { estimateTokens } from '@persona-core/text'
import type { Question, Route, Surroundings } from '../contract/index.ts'
import { type Completion, describeRoute, type Models, type Tokens } from '../host/llm.ts'
import { backgroundMessages } from '../languages/background-messages.ts'
import { readAnswer } from './answer.ts'
import type { BackgroundConfig } from './config.ts'
import { AskError, untilAborted } from './failure.ts'
import type { Call, Journal } from './journal.ts'
import type { Ledger } from './ledger.ts'

/** Where a question comes from. */
export interface Origin {
  /** The conversation's own. */
  readonly route?: Route
  readonly confidential: boolean
  readonly turns: Call['turns']
  /** The journal's count when the work began. */
  readonly textDrops: number
  readonly signal: AbortSignal
  onCall?(call: Call): void
}

export type Asker = ReturnType<typeof createAsker>

/** The one way to ask a model: routed, masked, capped, timed, validated and journalled. */
export function createAsker(
  surroundings: Surroundings,
  config: BackgroundConfig,
  { models, ledger, journal }: { models: Models; ledger: Ledger; journal: Journal },
) {
  const routeFor = ({ route, confidential }: Pick<Origin, 'route' | 'confidential'>) =>
    confidential ? route : (config.route ?? route)

  async function ask<T>(question: Question<T>, origin: Origin): Promise<T> {
    const { purpose, maxTokens } = question
    const route = routeFor(origin)
    if (origin.signal.aborted) throw new AskError('interrupted')
    if (!route) throw new AskError('unavailable', backgroundMessages().noRoute)
    if (!models.serves(route)) throw new AskError('unavailable', describeRoute(route))

    const deadline = AbortSignal.timeout(question.timeoutMs ?? config.timeoutMs)
    const signal = AbortSignal.any([origin.signal, deadline])
    const system = maskSecrets(question.system)
    const prompt = maskSecrets(question.prompt)
    const input = estimateTokens(system) + estimateTokens(prompt)
    const charge = await ledger.reserve(purpose, { input, output: maxTokens })

    const at = surroundings.now()
    const started = performance.now()
    let completion: Completion | undefined
    let fault: AskError | undefined
    try {
      completion = await untilAborted(models.complete({ route, system, prompt, maxTokens, signal }), signal)
      if (completion.ending === 'complete') return await readAnswer(completion.text, question.schema)
      throw new AskError(completion.ending, completion.code, completion.retryAfterMs)
    } catch (error) {
      fault = error instanceof AskError ? error : new AskError('error', codeOf(error))
      throw fault
    } finally {
      const usage = costOf(completion, input)
      const call: Call = {
        id: randomUUID(),
        at,
        purpose,
        route,
        turns: origin.turns,
        usage,
        ms: Math.round(performance.now() - started),
        // Reading `deadline` here also keeps it from being collected before it fires.
        outcome: fault ? (deadline.aborted ? 'timeout' : fault.failure) : 'ok',
        detail: fault?.detail,
      }
      origin.onCall?.(call)
      const keepsText = config.journalText && !question.hidden && !origin.confidential
      const text = keepsText ? { system, prompt, answer: maskSecrets(completion?.text ?? '') } : undefined
      // A full disk must not cost an answer that has been paid for.
      await Promise.all([charge(usage), journal.record(call, origin.textDrops, text)]).catch((error) =>
        surroundings.report('state', error),
      )
    }
  }

  return { ask, routeFor, textDrops: journal.textDrops }
}

function costOf(completion: Completion | undefined, input: number): Tokens {
  if (completion?.tokens) return completion.tokens
  const turnedAway = completion?.ending === 'error' && !completion.text
  return { input: turnedAway ? 0 : input, output: estimateTokens(completion?.text ?? '') }
}

function codeOf(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined
  return 'code' in error ? String(error.code) : error.name
}

import { maskSecrets } from '@persona-core/secrets'
import type { Job, PastTurn } from '../contract/index.ts'
import type { LoggedTurn } from '../host/session-log.ts'
import type { Asker } from './ask.ts'
import { AskError } from './failure.ts'
import type { Queue, QueuedJob } from './queue.ts'

/** Another process may not have written its log yet. After this many failures a missing turn is taken as deleted. */
const FAILURES_AWAITING_LOG = 2

export type ReadTurns = (sessionId: string, turns: readonly number[]) => Promise<readonly LoggedTurn[]>

/** A queued job as its layer sees it during one attempt. */
export function openJob(
  queued: QueuedJob,
  signal: AbortSignal,
  parts: { queue: Queue; asker: Asker; readTurns: ReadTurns; isClosing(): boolean },
): Job {
  const { queue, asker, readTurns, isClosing } = parts
  const { id, workspace, confidential, route, failures } = queued
  const sources = queued.turns.map(({ session, turn }) => ({ session, turn }))
  const era = asker.era()

  async function readSession(session: string): Promise<PastTurn[]> {
    const references = queued.turns.filter((reference) => reference.session === session)
    const numbers = references.map(({ turn }) => turn)
    const logged = await readTurns(session, numbers).catch(() => [])
    return references.flatMap((reference) => {
      const found = logged.find(({ turn }) => turn === reference.turn)
      if (!found) return []
      const texts = {
        said: found.said.map(maskSecrets),
        reply: maskSecrets(found.reply),
        toolCalls: found.toolCalls,
      }
      return [{ ...reference, workspace, confidential, data: reference.data, ...texts }]
    })
  }

  return {
    id,
    workspace,
    confidential,
    signal,

    async turns() {
      const sessions = new Set(sources.map(({ session }) => session))
      const turns = (await Promise.all([...sessions].map(readSession))).flat()
      const mayYetCome = failures < FAILURES_AWAITING_LOG || isClosing()
      if (turns.length < sources.length && mayYetCome) throw new MissingTurnsError()
      return turns.sort((a, b) => a.at - b.at)
    },

    async ask(question) {
      // An answer that did not fit would not fit the next time either.
      const maxTokens = question.maxTokens * 2 ** Math.min(failures, 2)
      const answer = await asker.ask(
        { ...question, maxTokens },
        { route, confidential, turns: sources, era, signal },
      )
      // The user may have had these turns forgotten meanwhile, perhaps in another process.
      if (queue.read().find((job) => job.id === id)?.turns.length !== sources.length)
        throw new AskError('interrupted')
      return answer
    },
  }
}

export class MissingTurnsError extends Error {
  constructor() {
    super("a turn is missing from dsh's session log")
  }
}

import { maskSecrets } from '@persona-core/secrets'
import type { CallRecord, Job, PastTurn } from '../contract/index.ts'
import type { LoggedTurn } from '../host/session-log.ts'
import type { Asker } from './ask.ts'
import { AskError, MissingTurnsError } from './failure.ts'
import type { Queue, QueuedJob } from './queue.ts'

/** Another process may not have written its log yet. After this many failures a missing turn is taken as deleted. */
const FAILURES_AWAITING_LOG = 2

export type ReadTurns = (sessionId: string, turns: readonly number[]) => Promise<readonly LoggedTurn[]>

/** A queued job as its layer sees it during one attempt. */
export function openJob(
  queued: QueuedJob,
  signal: AbortSignal,
  dependencies: {
    queue: Queue
    asker: Asker
    readTurns: ReadTurns
    isClosing(): boolean
    giveWay(): Promise<void>
  },
): Job {
  const { queue, asker, readTurns, isClosing, giveWay } = dependencies
  const { id, workspace, confidential, route, failures } = queued
  const sources = queued.turns.map(({ session, turn }) => ({ session, turn }))
  const textDrops = asker.textDrops()
  const calls: CallRecord[] = []

  async function readSession(session: string): Promise<PastTurn[]> {
    const references = queued.turns.filter((reference) => reference.session === session)
    const numbers = references.flatMap(({ turn, withReplyBefore }) =>
      withReplyBefore ? [turn - 1, turn] : turn,
    )
    const logged = await readTurns(session, numbers).catch(() => [])
    await giveWay()
    const find = (number: number) => logged.find(({ turn }) => turn === number)
    return references.flatMap(({ withReplyBefore, data, ...reference }) => {
      const found = find(reference.turn)
      if (!found) return []
      const before = withReplyBefore ? find(reference.turn - 1) : undefined
      const texts = {
        said: found.said.map(maskSecrets),
        reply: maskSecrets(found.reply),
        replyBefore: before && maskSecrets(before.reply),
      }
      return [{ ...found, ...reference, ...texts, workspace, confidential, data }]
    })
  }

  return {
    id,
    workspace,
    confidential,
    signal,
    calls,

    async turns() {
      const sessions = new Set(sources.map(({ session }) => session))
      const turns = (await Promise.all([...sessions].map(readSession))).flat()
      const mayYetCome = failures < FAILURES_AWAITING_LOG || isClosing()
      if (turns.length < sources.length && mayYetCome) throw new MissingTurnsError()
      return turns.sort((a, b) => a.at - b.at)
    },

    async ask(question) {
      await giveWay()
      // An answer that did not fit would not fit the next time either.
      const maxTokens = question.maxTokens * 2 ** Math.min(failures, 2)
      const answer = await asker.ask(
        { ...question, maxTokens },
        { route, confidential, turns: sources, textDrops, signal, onCall: (call) => calls.push(call) },
      )
      await giveWay()
      // Meanwhile these turns may have been forgotten, or their workspace moved, perhaps in another process.
      const latest = queue.read().find((job) => job.id === id)
      if (latest?.turns.length !== sources.length || latest.workspace !== workspace)
        throw new AskError('interrupted')
      return answer
    },
  }
}

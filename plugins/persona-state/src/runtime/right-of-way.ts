// All her work shares one event loop with dsh. This makes what can wait give way to a message, from the start of
// its turn until its request has gone to the model, after which there are seconds to spare.
import { setImmediate } from 'node:timers/promises'
import { within } from './deadline.ts'

/** A queued message starts its turn within this time of the last one's end. */
const QUEUED_MESSAGE_MS = 25
/** The provider's adapter needs a moment to put the request on the wire. */
const DISPATCH_MS = 3
/** Another plugin may keep a turn waiting, and the background must not wait with it. */
const LONGEST_PREPARATION_MS = 1500

export function createRightOfWay() {
  /** By session. */
  const claims = new Map<string, { readonly timer: NodeJS.Timeout; readonly isAfterTurn: boolean }>()
  let clear = Promise.withResolvers<void>()
  let hasTurnEnded = false

  function release(sessionId: string): void {
    clearTimeout(claims.get(sessionId)?.timer)
    claims.delete(sessionId)
    if (claims.size > 0) return
    clear.resolve()
    clear = Promise.withResolvers()
  }

  function claim(sessionId: string, ms: number, isAfterTurn = false): void {
    clearTimeout(claims.get(sessionId)?.timer)
    claims.set(sessionId, { timer: setTimeout(release, ms, sessionId), isAfterTurn })
  }

  /** With many sessions at work the way may never be clear, so no wait is longer than one claim. */
  const whenClear = () => within(LONGEST_PREPARATION_MS, clear.promise).catch(() => {})

  return {
    turnStarted(sessionId: string): void {
      // A one-shot run exits right after its only turn, so the jobs that earlier runs left have no time to lose.
      if (hasTurnEnded) claim(sessionId, LONGEST_PREPARATION_MS)
    },
    requestSent(sessionId: string): void {
      if (claims.has(sessionId)) claim(sessionId, DISPATCH_MS)
    },
    turnEnded(sessionId: string): void {
      hasTurnEnded = true
      // A quick reply must not make what waited for this turn wait for the next one too.
      release(sessionId)
      claim(sessionId, QUEUED_MESSAGE_MS, true)
    },
    /** For unloading, and for whatever must find the last turn's writes on disk. */
    releaseAll(): void {
      for (const sessionId of [...claims.keys()]) release(sessionId)
    },

    /** See `Surroundings.giveWay`. */
    async giveWay(): Promise<void> {
      await setImmediate()
      if (claims.size > 0) await whenClear()
    },

    /**
     * Gives the way to write one file. A write that follows a turn waits for a message that may be queued. Any
     * other might be awaited by a turn, so it goes at once, and takes those before it along.
     */
    writeQueue() {
      const waiting: (() => void)[] = []
      const flush = () => {
        for (const start of waiting.splice(0)) start()
      }
      return <T>(write: () => Promise<T>) =>
        new Promise<T>((resolve) => {
          waiting.push(() => resolve(write()))
          const isBetweenTurns =
            claims.size > 0 && [...claims.values()].every(({ isAfterTurn }) => isAfterTurn)
          if (isBetweenTurns) void whenClear().then(flush)
          else flush()
        })
    },
  }
}

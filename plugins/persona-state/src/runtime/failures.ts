import { maskSecrets } from '@persona-core/secrets'
import { doctorMessages } from '../languages/doctor-messages.ts'

/** The name under which the service's own parts report failures and join as layers. */
export const SERVICE_NAME = 'state'

// A layer that fails on every turn, each time in other words, must not flood doctor or the terminal.
const KEPT_FAILURES = 20
const KEPT_ANNOUNCEMENTS = 200
const MAX_MESSAGE = 400

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

/** Recent failures, and the terminal, which hears each warning once. The model hears none. */
export function createFailures(print: (line: string) => void) {
  const counts = new Map<string, number>()
  const announced = new Set<string>()

  function announce(warning: string): void {
    if (announced.has(warning) || announced.size >= KEPT_ANNOUNCEMENTS) return
    announced.add(warning)
    print(`[persona-core] ${warning}`)
  }

  return {
    announce,
    report(layer: string, error: unknown): void {
      const failure = `${layer}: ${maskSecrets(messageOf(error)).slice(0, MAX_MESSAGE)}`
      const count = (counts.get(failure) ?? 0) + 1
      counts.delete(failure)
      counts.set(failure, count)
      for (const oldest of [...counts.keys()].slice(0, -KEPT_FAILURES)) counts.delete(oldest)
      announce(failure)
    },
    recent: () => [...counts].map(([failure, count]) => doctorMessages().failure(failure, count)),
  }
}

export type Failures = ReturnType<typeof createFailures>

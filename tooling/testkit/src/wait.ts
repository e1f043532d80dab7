import { setTimeout as sleep } from 'node:timers/promises'

/** Polls until `probe` gives something truthy, and returns it. A probe that throws is tried again. */
export async function waitFor<T>(probe: () => T | Promise<T>, timeoutMs = 30_000): Promise<NonNullable<T>> {
  const deadline = performance.now() + timeoutMs
  let cause: unknown
  do {
    try {
      const value = await probe()
      if (value) return value
    } catch (error) {
      cause = error
    }
    await sleep(25)
  } while (performance.now() < deadline)
  throw new Error(`Waited ${timeoutMs} ms for ${probe}`, { cause })
}

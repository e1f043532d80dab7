import { useRef, useState } from 'react'
import { messageOf, UnreachableError } from './actions.ts'
import { ignoreRestOfDoubleClick } from './input-guards.ts'
import { signal } from './signal.ts'

export interface Announcement {
  readonly tone: 'success' | 'error'
  readonly text: string
}

export const announcements = signal<Announcement | null>('announcement')

/** Says, on screen and to screen readers, that something worked. */
export const announce = (text: string): void => announcements.send({ tone: 'success', text })

/** Runs one piece of work at a time. Its failure is announced, unless `onError` shows it. */
export function useTask(onError?: (text: string) => void): [boolean, (work: () => unknown) => Promise<void>] {
  const [busy, setBusy] = useState(false)
  // State changes only with the next render, which two quick events can both precede.
  const isRunning = useRef(false)
  async function run(work: () => unknown) {
    if (isRunning.current) return
    isRunning.current = true
    setBusy(true)
    announcements.send(null)
    try {
      const outcome = work()
      // What only changes the view, such as a filter, may be clicked in quick succession.
      if (outcome instanceof Promise) ignoreRestOfDoubleClick()
      await outcome
    } catch (error) {
      if (onError) onError(messageOf(error))
      else if (!(error instanceof UnreachableError))
        announcements.send({ tone: 'error', text: messageOf(error) })
    } finally {
      isRunning.current = false
      setBusy(false)
    }
  }
  return [busy, run]
}

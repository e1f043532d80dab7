import { useState } from 'react'
import { messageOf } from './actions.ts'
import { signal } from './signal.ts'

export interface Announcement {
  readonly tone: 'success' | 'error'
  readonly text: string
}

export const announcements = signal<Announcement | null>('announcement')

/** Says, at the foot of the section and to screen readers, that something worked. */
export const announce = (text: string): void => announcements.send({ tone: 'success', text })

/** Runs one piece of work at a time. Its failure is announced, unless `onError` shows it. */
export function useTask(onError?: (text: string) => void): [boolean, (work: () => unknown) => Promise<void>] {
  const [busy, setBusy] = useState(false)
  async function run(work: () => unknown) {
    if (busy) return
    setBusy(true)
    announcements.send(null)
    try {
      await work()
    } catch (error) {
      if (onError) onError(messageOf(error))
      else announcements.send({ tone: 'error', text: messageOf(error) })
    } finally {
      setBusy(false)
    }
  }
  return [busy, run]
}

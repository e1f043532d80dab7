import { useSyncExternalStore } from 'react'
import { signal } from './signal.ts'

/** Each browser half has its own copy of this package, so the little state that they share is kept on the window. */
interface PageState {
  /** How many queries are on screen, in all halves together. */
  openQueries: number
  /** One half waits for the host's changes on behalf of all, since a browser has few connections to spare. */
  isWaitingForChanges: boolean
  /** The user has asked to see personal text in spite of discreet mode. */
  revealed: boolean
  /** The latest call did not reach dsh. */
  isUnreachable: boolean
  /** The section or a sheet covers the chat, and makes the announcements itself. */
  isChatCovered: boolean
}

const KEY = Symbol.for('persona-core.page')
const holder = globalThis as { [KEY]?: PageState }
holder[KEY] ??= {
  openQueries: 0,
  isWaitingForChanges: false,
  revealed: false,
  isUnreachable: false,
  isChatCovered: false,
}

export const pageState: PageState = holder[KEY]

type Flag = 'revealed' | 'isUnreachable' | 'isChatCovered'
const flagChanges = signal('flag')

export function setPageFlag(flag: Flag, value: boolean): void {
  if (pageState[flag] === value) return
  pageState[flag] = value
  flagChanges.send()
}

export const usePageFlag = (flag: Flag): boolean =>
  useSyncExternalStore(flagChanges.listen, () => pageState[flag])

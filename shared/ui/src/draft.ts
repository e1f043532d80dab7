// Keeps what the user has typed outside React. A tab is unmounted by a change of tab, by the Escape that closes
// dsh's settings and by discreet mode, and none of these means "throw my text away".

import { useSyncExternalStore } from 'react'
import { signal } from './signal.ts'

/** In memory only, so that nothing personal is left in the browser's storage. All browser halves share it. */
const KEY = Symbol.for('persona-core.drafts')
const holder = globalThis as { [KEY]?: Map<string, unknown> }
holder[KEY] ??= new Map()
const drafts = holder[KEY]
const changed = signal('draft')

/** Drops the draft under `key`, and those under `key/…`. */
export function discardDraft(key: string): void {
  for (const kept of drafts.keys()) if (`${kept}/`.startsWith(`${key}/`)) drafts.delete(kept)
  changed.send()
}

/** Like `useState`, but the value lasts until it is discarded or the page is reloaded. */
export function useDraft<T>(key: string, initial: T): [T, (value: T) => void] {
  const kept = useSyncExternalStore(changed.listen, () => drafts.get(key) as T | undefined)

  function keep(value: T) {
    drafts.set(key, value)
    changed.send()
  }
  return [kept === undefined ? initial : kept, keep]
}

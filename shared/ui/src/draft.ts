// Keeps what the user has typed outside React. A tab is unmounted by a change of tab, by the Escape that closes
// dsh's settings and by discreet mode, and none of these means "throw my text away".

import { useEffect, useSyncExternalStore } from 'react'
import { signal } from './signal.ts'

/** In memory only, so that nothing personal is left in the browser's storage. All browser halves share it. */
const KEY = Symbol.for('persona-core.drafts')
const holder = globalThis as { [KEY]?: Map<string, unknown> }
holder[KEY] ??= new Map()
const drafts = holder[KEY]
const changed = signal('draft')

/** Safari ends the composition before it reports the key, and then marks it with this code alone. */
const IME_KEY_CODE = 229

/** Whether the key belongs to an input method, as does the Escape that cancels a conversion. */
export const isComposing = (event: KeyboardEvent): boolean =>
  event.isComposing || event.keyCode === IME_KEY_CODE

/** Drops the draft under `key`, and those under `key/…`. */
export function discardDraft(key: string): void {
  for (const kept of drafts.keys()) if (`${kept}/`.startsWith(`${key}/`)) drafts.delete(kept)
  changed.send()
}

/** Like `useState`, but the value lasts until it is discarded or the page is reloaded. */
export function useDraft<T>(key: string, initial: T): [T, (value: T) => void] {
  const kept = useSyncExternalStore(changed.listen, () => drafts.get(key) as T | undefined)

  useEffect(() => {
    // dsh closes its settings on any Escape, also on one that was meant for the input method.
    const keepFromHost = (event: KeyboardEvent) => {
      if (event.key === 'Escape' && isComposing(event)) event.stopPropagation()
    }
    addEventListener('keydown', keepFromHost, true)
    return () => removeEventListener('keydown', keepFromHost, true)
  }, [])

  function keep(value: T) {
    drafts.set(key, value)
    changed.send()
  }
  return [kept === undefined ? initial : kept, keep]
}

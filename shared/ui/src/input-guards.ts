// Keeps one gesture from being taken for two.

const CLICK_EVENTS = ['mousedown', 'click'] as const

function dropRepeatedClick(event: MouseEvent): void {
  if (event.detail > 1) {
    event.preventDefault()
    event.stopImmediatePropagation()
  } else if (event.type === 'mousedown') {
    for (const type of CLICK_EVENTS) removeEventListener(type, dropRepeatedClick, true)
  }
}

/**
 * Drops the rest of the current double click, wherever it lands. By then something else may lie under the pointer,
 * such as a dialog's backdrop or the next row's Delete.
 */
export function ignoreRestOfDoubleClick(): void {
  for (const type of CLICK_EVENTS) addEventListener(type, dropRepeatedClick, true)
}

/** Safari ends the composition before it sends the key, and marks the key with this code. */
const IME_KEY_CODE = 229

/** In our fields, an Escape that cancels an IME composition reaches no dialog. Returns what undoes this. */
export function keepEscapeForComposition(): () => void {
  function onKey(event: KeyboardEvent) {
    const isComposing = event.isComposing || event.keyCode === IME_KEY_CODE
    const isOurs = event.target instanceof Element && event.target.closest('.pc-page')
    if (event.key === 'Escape' && isComposing && isOurs) event.stopImmediatePropagation()
  }
  addEventListener('keydown', onKey, true)
  return () => removeEventListener('keydown', onKey, true)
}

import { client } from '@persona-core/ui'
import type { RecognitionActions } from '../overview.ts'

const { ask } = client<RecognitionActions>()

/** In CSS pixels: wider than any phone held upright, and narrower than any tablet. */
const PHONE_WIDTH = 500
/** One report covers a run of keystrokes. */
const QUIET_MS = 3000
const ACTIVITY = ['keydown', 'input', 'pointerdown']

/** By the screen and not the window, which on a desktop may be narrow too. */
const isPhone = () =>
  matchMedia('(pointer: coarse)').matches || Math.min(screen.width, screen.height) < PHONE_WIDTH

/**
 * A message does not say which page it came from, so each page speaks up while it is being used, and the host
 * credits the last one that did. Returns the way to stop.
 */
export function reportDevice(): () => void {
  let reportedAt = 0
  function report() {
    if (Date.now() - reportedAt < QUIET_MS) return
    reportedAt = Date.now()
    ask('recognition.device', { device: isPhone() ? 'phone' : 'desktop' }).catch(() => {
      // The host is away. The next key tries again.
      reportedAt = 0
    })
  }

  const listening = new AbortController()
  for (const type of ACTIVITY) addEventListener(type, report, { capture: true, signal: listening.signal })
  report()
  return () => listening.abort()
}

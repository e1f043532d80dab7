import { maskSecrets } from '@persona-core/secrets'
import type { MemoryRuntime } from '../runtime.ts'
import { soundsSensitive } from '../store/scope.ts'
import { isPractical } from './confidences.ts'
import { findRelevant } from './find.ts'
import { localDate } from './label.ts'

/** Goes through the motions of a recall, which builds its word lists and patterns. */
export function warmUp(
  { state, file }: MemoryRuntime,
  { text, timeZone }: { text: string; timeZone: string },
): void {
  findRelevant(file.stale, { query: text, limit: 1, accepts: () => true })
  maskSecrets(text)
  soundsSensitive(text)
  isPractical({ text })
  localDate(state.now(), timeZone)
}

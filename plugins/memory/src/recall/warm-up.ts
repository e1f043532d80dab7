import { maskSecrets } from '@persona-core/secrets'
import { asksAboutThePast, periodIn } from '../journal/period.ts'
import type { MemoryRuntime } from '../runtime.ts'
import { soundsSensitive } from '../store/scope.ts'
import { soundsPersonal } from '../store/wording.ts'
import type { Audience } from './audience.ts'
import { briefing, guideCue } from './briefing.ts'
import { isPractical } from './confidences.ts'
import { findRelevant } from './find.ts'
import { localDate } from './label.ts'

const EVERYONE: Audience = { allowsPersonal: true, inScope: () => true, mayTell: () => true }

/** Goes through the motions of a recall and a briefing, which builds their word lists and patterns. Nothing is sent. */
export function warmUp(
  { state, config, file, toolNames }: MemoryRuntime,
  { text, timeZone }: { text: string; timeZone: string },
): void {
  const store = file.stale
  const clock = { now: state.now(), timeZone, hazyAfterDays: config.hazyAfterDays }
  // Until then, each search would scan the whole store.
  if (store.index.isBuilt) findRelevant(store, { query: text, limit: 1, accepts: () => true })
  const guide = guideCue(toolNames.recall, true)
  briefing(
    { store, audience: EVERYONE, clock },
    { tokens: config.briefingTokens, matches: [], guide, journal: [] },
  )
  for (const read of [maskSecrets, soundsSensitive, soundsPersonal, asksAboutThePast]) read(text)
  isPractical({ text })
  periodIn(text, localDate(clock.now, timeZone))
}

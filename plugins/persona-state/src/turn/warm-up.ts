import { setTimeout as sleep } from 'node:timers/promises'
import { ownLanguage } from '@persona-core/schema'
import { LANGUAGES } from '@persona-core/text'
import type { Layer, Persona, Surroundings } from '../contract/index.ts'
import { warmUpSamples } from '../languages/warm-up-samples.ts'

/** By then a one-shot run has sent its message. */
const DELAY_MS = 200
/** Between two samples, so that a message that arrives meanwhile does not wait for the rest. */
const GAP_MS = 2

interface Dependencies {
  readonly report: Surroundings['report']
  layers(): readonly Layer[]
  persona(): Persona
  timeZone(): string
  /** A turn has begun, the plugin is unloading, or she is off. */
  isNeedless(): boolean
}

/**
 * V8 compiles a regular expression at its first use and again at its second, for Latin and for wider text apart.
 * With the first `Intl` formatter, that would add a tenth of a second to the first turns, so the layers read a
 * few samples while dsh waits for its first message. Some are rude, since those patterns are the largest.
 */
export async function warmUp(dependencies: Dependencies): Promise<void> {
  const isStillIdleAfter = (ms: number) =>
    sleep(ms, undefined, { ref: false }).then(() => !dependencies.isNeedless())
  if (!(await isStillIdleAfter(DELAY_MS))) return

  const own = ownLanguage(dependencies.persona())
  // Her own comes first, but people write in others too.
  const languages = LANGUAGES.toSorted((a, b) => Number(b === own) - Number(a === own))
  for (const text of languages.flatMap((language) => warmUpSamples[language])) {
    for (const layer of dependencies.layers().filter(({ warmUp }) => warmUp)) {
      if (!(await isStillIdleAfter(GAP_MS))) return
      try {
        layer.warmUp?.({ text, timeZone: dependencies.timeZone() })
      } catch (error) {
        dependencies.report(layer.name, error)
      }
    }
  }
}

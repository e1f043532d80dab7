import type { Persona, Surroundings } from '../contract/index.ts'
import { messageOf } from '../runtime/failures.ts'
import type { Registry } from './registry.ts'

/** What the layers put in the system prompt. It changes only with the persona or the set of layers. */
export function createSection(registry: Registry, report: Surroundings['report']) {
  let made: { persona: Persona; layers: unknown; main?: string; spawned?: string } | undefined

  return (persona: Persona, agent: 'main' | 'spawned'): string => {
    const layers = registry.all()
    if (made?.persona !== persona || made.layers !== layers) made = { persona, layers }
    made[agent] ??= layers
      .map((layer) => {
        try {
          return layer.section?.({ persona, agent }).trim()
        } catch (error) {
          report(layer.name, `section failed: ${messageOf(error)}`)
          return undefined
        }
      })
      .filter(Boolean)
      .join('\n\n')
    return made[agent]
  }
}

export type Section = ReturnType<typeof createSection>

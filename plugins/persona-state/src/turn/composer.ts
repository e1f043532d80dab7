import type { Cue, Situation } from '../contract/index.ts'
import { admit, type Gate, RESERVED_PRIORITY } from '../cues/gate.ts'
import { writeNotes } from '../cues/notes.ts'
import { ownCues } from '../cues/own.ts'
import type { Registry } from '../layers/registry.ts'
import type { History } from './history.ts'

export interface Composition extends Pick<Gate, 'step' | 'claim'> {
  readonly situation: Situation
  readonly held: History['held']
  readonly compacted: boolean
  /** Each layer's standing cues as last offered, updated here. */
  readonly standing: Map<string, readonly Cue[]>
}

/** Runs compose, and turns what passes the gate into the text of one message. */
export function createComposer(registry: Registry, budget: number) {
  return async ({ situation, held, compacted, standing, step, claim }: Composition) => {
    const answers = await registry.run('compose', {
      ...situation,
      held: Object.fromEntries([...held.cues].map(([key, { body }]) => [key, body])),
      compacted,
    })
    const failed = registry.names().filter((name) => !answers.some(({ layer }) => layer === name))
    for (const { layer, value } of answers)
      standing.set(
        layer,
        value.filter((cue) => cue.standing),
      )

    const offered = [
      ...answers.flatMap(({ value }) => value),
      ...failed.flatMap((name) => standing.get(name) ?? []),
    ]
    const { cues, ended } = admit(
      [
        ...ownCues(situation),
        ...offered.map((cue) => ({ ...cue, priority: Math.min(cue.priority, RESERVED_PRIORITY - 1) })),
      ],
      { situation, held: held.cues, budget, step, claim },
    )
    return { cues, text: writeNotes({ cues, ended, frame: !held.framed, override: compacted }) }
  }
}

export type Composer = ReturnType<typeof createComposer>

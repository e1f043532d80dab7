import * as v from 'valibot'
import type { Action, Layer, PersonaState } from '../contract/index.ts'
import { parseOnOff } from '../switches/arguments.ts'

interface LearningState {
  readonly paused: boolean
  /** The layers whose own config keeps them from learning, each with that setting. */
  readonly disabled: readonly { readonly layer: string; readonly setting: string }[]
}

function describe({ paused, disabled }: LearningState): string {
  const state = paused
    ? 'Learning is paused. She keeps only what you ask her to, and what you said before the pause.'
    : 'Learning is not paused: she learns from conversation by herself.'
  const exceptions = disabled.map(
    ({ layer, setting }) => `For ${layer}, it is switched off by \`${setting}\` in that row’s config.`,
  )
  return [state, ...exceptions].join('\n')
}

/** `/persona learning`, which belongs to the service because it stops every layer's learning. */
export function learningAction(learning: PersonaState['learning'], layers: () => readonly Layer[]) {
  return {
    name: 'learning',
    input: v.object({ on: v.optional(v.boolean()) }),
    async run({ on }) {
      if (on !== undefined) await learning.pause(!on)
      const disabled = layers().flatMap(({ name, reviewer }) =>
        reviewer?.disabledBy ? [{ layer: name, setting: reviewer.disabledBy }] : [],
      )
      return { paused: learning.isPaused(), disabled }
    },
    command: {
      name: 'learning',
      arguments: '[on|off]',
      summary: 'Pause or resume learning from conversation',
      parse: (rest) => (rest ? parseOnOff(rest) : {}),
      format: describe,
    },
  } satisfies Action<{ on?: boolean }, LearningState>
}

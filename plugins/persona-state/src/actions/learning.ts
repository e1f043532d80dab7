import * as v from 'valibot'
import type { Action, Layer, PersonaState } from '../contract/index.ts'
import { commandMessages } from '../languages/command-messages.ts'
import { parseOnOff } from '../switches/arguments.ts'

interface LearningState {
  readonly paused: boolean
  /** The layers whose own config keeps them from learning, each with that setting. */
  readonly disabled: readonly { readonly layer: string; readonly setting: string }[]
}

function describe({ paused, disabled }: LearningState): string {
  const messages = commandMessages().learning
  const exceptions = disabled.map(({ layer, setting }) => messages.disabled(layer, setting))
  return [paused ? messages.paused : messages.running, ...exceptions].join('\n')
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
      get summary() {
        return commandMessages().learning.summary
      },
      group: 'privacy',
      parse: (rest) => (rest ? parseOnOff(rest) : {}),
      format: describe,
    },
  } satisfies Action<{ on?: boolean }, LearningState>
}

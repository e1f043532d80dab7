import type { Context } from '@deepseek-ai/cordis'
import type { Config } from './config.ts'
import { createLayer } from './layer.ts'
import { modelFor } from './models/index.ts'
import { createRecognizer } from './recognizer.ts'
import { openDeviceStates } from './store/device-states.ts'
import { openProfiles } from './store/profiles.ts'

export { Config } from './config.ts'

export const name = 'persona-core-recognition'
export const inject = ['personaState']

export function apply(ctx: Context, config: Config): void {
  const state = ctx.personaState
  const recognizer = createRecognizer(
    {
      now: () => state.now(),
      modelFor,
      profiles: openProfiles(state),
      deviceStates: openDeviceStates(state),
    },
    config,
  )
  state.join(createLayer(state, recognizer, config))
}

import type { PersonaState } from 'dsh-persona-core-state'
import type { Config } from './config.ts'
import type { Host } from './host.ts'
import type { Sessions } from './sessions.ts'
import type { Library } from './store/library.ts'

export const LAYER = 'skills'

/** What the parts of this layer share while it is loaded. */
export interface Runtime {
  readonly state: PersonaState
  readonly config: Config
  readonly host: Host
  readonly library: Library
  readonly sessions: Sessions
}

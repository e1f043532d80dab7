import * as v from 'valibot'
import type { Action, Mark, Persona } from '../contract/index.ts'
import type { Registry } from '../layers/registry.ts'
import type { Sessions } from '../sessions/sessions.ts'
import type { Switches } from '../switches/switches.ts'
import type { Workspaces } from '../workspaces/workspaces.ts'

const Input = v.object({ session: v.string(), folder: v.optional(v.pipe(v.string(), v.maxLength(4096))) })

interface Dependencies {
  readonly registry: Registry
  readonly switches: Switches
  readonly sessions: Sessions
  readonly workspaces: Workspaces
  readonly background: { learningState(): Mark['learning'] }
  persona(): Persona
}

/** All that the mark by the composer shows, in one cheap call. */
export function markAction({ registry, switches, sessions, workspaces, background, persona }: Dependencies) {
  async function currentMood() {
    const answers = await registry.ask('mood', (layer) => layer.mood?.())
    return answers.flatMap(({ value }) => value ?? [])[0]
  }

  return {
    name: 'mark',
    input: Input,
    async run({ session, folder }) {
      const state = sessions.find(session)
      const place = state
        ? sessions.placeOf(state)
        : { lineage: [session], folders: folder ? workspaces.foldersOf(workspaces.locate(folder)) : [] }
      const off = switches.whyOff(place)
      const discreet = switches.isDiscreet()
      const answer = state?.commandAnswer
      return {
        off,
        discreet,
        confidential: state
          ? sessions.conversation(state).confidential
          : switches.isConfidential(place.folders),
        name: discreet ? undefined : persona().name,
        mood: discreet || off ? undefined : await currentMood(),
        isOffInSession: switches.isOffInSession(place.lineage),
        isOffInWorkspace: switches.isOffIn(place.folders),
        isLoaded: state !== undefined,
        learning: switches.isLearningPaused() ? 'paused' : background.learningState(),
        answer: discreet && !answer?.wasDiscreet ? undefined : answer,
      }
    },
  } satisfies Action<v.InferOutput<typeof Input>, Mark>
}

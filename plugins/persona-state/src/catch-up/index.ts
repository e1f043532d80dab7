// Catch-up: learning from the dsh sessions that are older than her installation.
import type { Layer } from '../contract/index.ts'
import { SERVICE_NAME } from '../runtime/failures.ts'
import type { Switches } from '../switches/switches.ts'
import type { Workspaces } from '../workspaces/workspaces.ts'
import { catchUpActions } from './actions.ts'
import type { PastTurnSources, Whereabouts } from './find-past-turns.ts'
import { CATCH_UP_KIND, createRunner, type RunnerDependencies } from './runner.ts'

interface Dependencies
  extends Pick<PastTurnSources, 'pastSessions' | 'models' | 'installedAt' | 'timeZone'>,
    Pick<RunnerDependencies, 'surroundings' | 'background'> {
  readonly switches: Switches
  readonly workspaces: Workspaces
  /** Those whose jobs may run now. */
  layers(): readonly Layer[]
}

export function createCatchUp({ switches, workspaces, layers, ...rest }: Dependencies) {
  /** As in a live session, a mark on any folder that it has worked in counts. */
  function whereaboutsOf(folders: readonly string[]): Whereabouts {
    const locations = folders.map((folder) => workspaces.locate(folder))
    const marked = locations.find((location) => switches.isConfidential(workspaces.foldersOf(location)))
    const location = marked ?? locations[0]
    return {
      workspace: location ? workspaces.workspaceOf(location) : '',
      confidential: marked !== undefined,
      off: switches.isOffIn(locations.flatMap(workspaces.foldersOf)),
    }
  }

  const dependencies = {
    ...rest,
    whereaboutsOf,
    isOffInSession: switches.isOffInSession,
    isPaused: switches.isLearningPaused,
    appliesIn: workspaces.appliesIn,
    learners: () => layers().filter(({ reviewer }) => reviewer?.catchesUp && !reviewer.disabledBy),
    recognise(folders: readonly string[]) {
      for (const folder of folders) workspaces.recogniseIfNew(workspaces.locate(folder).root)
    },
  }
  const runner = createRunner(dependencies)

  return {
    /** For boot, since a process may have died between two batches. */
    resume: runner.enqueueNext,
    layer: {
      name: SERVICE_NAME,
      commandGroup: 'memory',
      actions: catchUpActions(runner, dependencies),
      jobs: { [CATCH_UP_KIND]: runner.jobKind },
      erase: runner.erase,
    } satisfies Layer,
  }
}

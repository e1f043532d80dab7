// The workspaces and sessions of the sidebar's panel, with their switches.
import * as v from 'valibot'
import type { Action, ListedPlaces, PanelPlaces, Policy } from '../contract/index.ts'
import type { Sessions } from '../sessions/sessions.ts'
import type { Switches } from '../switches/switches.ts'
import { isFolder } from '../workspaces/folders.ts'
import type { Location, Workspaces } from '../workspaces/workspaces.ts'
import { SessionId } from './replies.ts'

/** As many sessions as the switches remember. */
const MAX_LISTED = 5000

const Folder = v.pipe(v.string(), v.nonEmpty(), v.maxLength(4096))
const ListedSession = v.object({ id: SessionId, cwd: Folder, parentId: v.optional(SessionId) })
const Listed = v.object({
  folders: v.pipe(v.array(Folder), v.maxLength(MAX_LISTED)),
  sessions: v.pipe(v.array(ListedSession), v.maxLength(MAX_LISTED)),
})

interface Dependencies {
  readonly switches: Switches
  readonly sessions: Sessions
  readonly workspaces: Workspaces
  readonly policy: Policy
}

export function panelPlacesAction({ switches, sessions, workspaces, policy }: Dependencies) {
  function describeSessions(listed: ListedPlaces['sessions']) {
    // Hundreds of sessions share a few folders, and locating one reads the disk.
    const locations = new Map(
      [...new Set(listed.map(({ cwd }) => cwd))].map((cwd) => [cwd, workspaces.locate(cwd)]),
    )
    const parents = new Map(listed.map(({ id, parentId }) => [id, parentId]))
    return listed.map(({ id, cwd }) => {
      const open = sessions.find(id)
      if (open) return { id, workspace: sessions.conversation(open).workspace, off: sessions.whyOff(open) }
      const location = locations.get(cwd) as Location
      const lineage = new Set([id])
      for (const member of lineage) lineage.add(parents.get(member) ?? id)
      const off = switches.whyOff({ lineage: [...lineage], folders: workspaces.foldersOf(location) })
      return { id, workspace: workspaces.workspaceOf(location), off }
    })
  }

  return {
    name: 'panel.places',
    input: Listed,
    run(listed, caller) {
      const sessionsIn = Map.groupBy(describeSessions(listed.sessions), ({ workspace }) => workspace)
      const paths = new Set([
        ...sessionsIn.keys(),
        ...listed.folders.map((folder) => workspaces.workspaceOf(workspaces.locate(folder))),
        ...workspaces.list().flatMap(({ path }) => (isFolder(path) ? path : [])),
      ])
      const to = { ...caller, revealed: false }
      return {
        off: switches.whyOff(),
        discreet: switches.isDiscreet(),
        workspaces: [...paths]
          .filter((workspace) => policy.allows({ use: 'show', what: { workspace }, to }))
          .sort()
          .map((path) => ({
            path,
            off: switches.isOffIn([path]),
            confidential: switches.isConfidential([path]),
            sessions: (sessionsIn.get(path) ?? []).map(({ id, off }) => ({ id, off })),
          })),
      }
    },
  } satisfies Action<ListedPlaces, PanelPlaces>
}

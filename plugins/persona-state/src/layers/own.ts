import { importAction } from '../actions/import.ts'
import { previewAction } from '../actions/preview.ts'
import { statusActions } from '../actions/status.ts'
import type { Layer } from '../contract/index.ts'
import { forgottenQuotes } from '../cues/forgotten.ts'
import type { Parts } from '../parts.ts'
import { switchActions } from '../switches/actions.ts'
import { OWN } from './registry.ts'

/** The service's own actions, checks and erase handlers, which join as any layer's do. */
export function ownLayers(parts: Parts): Layer[] {
  const { registry, tabs, personaFile } = parts
  const core: Layer = {
    name: OWN,
    erase: parts.presence.erase,
    warmUp: parts.reader.warmUp,
    actions: [
      ...statusActions(parts),
      previewAction(parts),
      ...switchActions(parts.switches, ({ session }) => tabs.whyOff(session && tabs.find(session.id))),
      importAction(() => registry.all().flatMap((layer) => layer.importers ?? [])),
    ],
  }
  const others = [forgottenQuotes(tabs), personaFile.layer, parts.relationship.layer, parts.background.layer]
  return [core, ...others].map((layer) => ({ ...layer, order: 0 }))
}

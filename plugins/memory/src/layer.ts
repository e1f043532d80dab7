import type { Layer } from 'dsh-persona-core-state'
import { doctor, status } from './health.ts'
import { jobsOf, settle } from './learn/settle.ts'
import { browsingActions } from './manage/browsing.ts'
import { bulkActions, importerOf } from './manage/bulk.ts'
import { editingActions } from './manage/editing.ts'
import { forgetWorkspace } from './manage/forget.ts'
import { LAYER, type Parts } from './parts.ts'
import { answer } from './recall/answers.ts'
import { compose } from './recall/compose.ts'
import type { Upkeep } from './recall/upkeep.ts'
import { warmUp } from './recall/warm-up.ts'

export function layerOf(parts: Parts, upkeep: Upkeep, toolNames: () => string[]): Layer {
  return {
    name: LAYER,
    compose(composing) {
      void upkeep.catchUp(composing.message && composing.session)
      return compose(parts, composing)
    },
    settle(turn) {
      void upkeep.catchUp(turn.session)
      return settle(parts, turn)
    },
    warmUp: (sample) => warmUp(parts, sample),
    recall: async (query) => answer(await parts.file.read(), query, parts.state.now()),
    status: () => status(parts),
    doctor: () => doctor(parts),
    // `everything` deletes the file, which the next read notices, and `memory` comes from this layer.
    erase: (erasure) =>
      erasure.kind === 'workspace' ? forgetWorkspace(parts, erasure.workspace) : undefined,
    actions: [...editingActions(parts), ...browsingActions(parts), ...bulkActions(parts)],
    importers: [importerOf(parts)],
    jobs: jobsOf(parts),
    get tools() {
      return toolNames()
    },
  }
}

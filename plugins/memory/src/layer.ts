import type { Layer } from 'dsh-persona-core-state'
import { doctor, status } from './health.ts'
import { journalActions } from './journal/actions.ts'
import { jobsOf, settle } from './learn/settle.ts'
import { browsingActions } from './manage/browsing.ts'
import { bulkActions, importerOf } from './manage/bulk.ts'
import { editingActions } from './manage/editing.ts'
import { forgetWorkspace } from './manage/forget.ts'
import { answer } from './recall/answers.ts'
import { briefSubagent, compose } from './recall/compose.ts'
import type { Indexer } from './recall/indexer.ts'
import { recordRecall } from './recall/settle.ts'
import { warmUp } from './recall/warm-up.ts'
import { LAYER, type MemoryRuntime } from './runtime.ts'

export function createLayer(runtime: MemoryRuntime, indexer: Indexer, toolNames: () => string[]): Layer {
  return {
    name: LAYER,
    ready: async () => void (await runtime.file.read()),
    compose(composing) {
      void indexer.catchUp(composing.message && composing.session)
      return compose(runtime, composing)
    },
    briefSubagent: (delegation) => briefSubagent(runtime, delegation),
    settle(turn) {
      void indexer.catchUp(turn.session)
      runtime.state.defer(LAYER, recordRecall(runtime, turn))
      return settle(runtime, turn)
    },
    warmUp: (sample) => warmUp(runtime, sample),
    recall: async (query) => answer(await runtime.file.read(), query, runtime.state.now()),
    status: () => status(runtime),
    doctor: () => doctor(runtime),
    // `everything` deletes the file, which the next read notices, and `memory` comes from this layer.
    async erase(erasure) {
      if (erasure.kind === 'workspace') await forgetWorkspace(runtime, erasure.workspace)
      await runtime.journal.erase(erasure)
    },
    describeErasure: runtime.journal.describeErasure,
    moveWorkspace: runtime.journal.moveWorkspace,
    actions: [
      ...editingActions(runtime),
      ...browsingActions(runtime),
      ...bulkActions(runtime),
      ...journalActions(runtime),
    ],
    importers: [importerOf(runtime)],
    jobs: jobsOf(runtime),
    get tools() {
      return toolNames()
    },
  }
}

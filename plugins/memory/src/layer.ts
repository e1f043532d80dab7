import type { Layer } from 'dsh-persona-core-state'
import { chatActions } from './chat/actions.ts'
import { createReplyAnnotator } from './chat/reply-notes.ts'
import type { UndoableForgetting } from './chat/undoable-forgetting.ts'
import { describeStatus, doctor, status } from './health.ts'
import { journalActions } from './journal/actions.ts'
import { createReviewer } from './learn/distil.ts'
import { jobsOf, settle } from './learn/settle.ts'
import { browsingActions } from './manage/browsing.ts'
import { editingActions } from './manage/editing.ts'
import { erasingActions } from './manage/erasing.ts'
import { dropOrphanedVectors, forgetWorkspace } from './manage/forget.ts'
import { moveWorkspace } from './manage/saving.ts'
import { createTransfer } from './manage/transfer-actions.ts'
import { createMerger } from './merge/merger.ts'
import { createNotesImporter } from './notes/importer.ts'
import { answer } from './recall/answers.ts'
import { appliesHere } from './recall/audience.ts'
import { briefSubagent, compose } from './recall/compose.ts'
import type { Indexer } from './recall/indexer.ts'
import { recordRecall } from './recall/settle.ts'
import { warmUp } from './recall/warm-up.ts'
import { LAYER, type MemoryRuntime } from './runtime.ts'
import { noteTurn } from './tools/forget.ts'

export function createLayer(
  runtime: MemoryRuntime,
  indexer: Indexer,
  forgetting: UndoableForgetting,
  toolNames: () => string[],
): Layer {
  const transfer = createTransfer(runtime)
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
      noteTurn(runtime, turn)
      return settle(runtime, turn)
    },
    warmUp(sample) {
      void indexer.catchUp()
      warmUp(runtime, sample)
    },
    async recall(query) {
      const { state, file } = runtime
      return answer(await file.read(), query, state.now(), appliesHere(state, query.session.workspace))
    },
    annotateReplies: createReplyAnnotator(runtime),
    status: () => status(runtime),
    describeStatus: () => describeStatus(runtime),
    commandGroup: 'memory',
    doctor: () => doctor(runtime),
    // `everything` deletes the file, which the next read notices, and `memory` comes from this layer.
    async erase(erasure) {
      if (erasure.kind === 'workspace') await forgetWorkspace(runtime, erasure.workspace)
      if (erasure.kind === 'memory' && !erasure.all) await dropOrphanedVectors(runtime)
      await runtime.journal.erase(erasure)
      await runtime.dropped.erase(erasure)
    },
    describeErasure: runtime.journal.describeErasure,
    async moveWorkspace(move) {
      await moveWorkspace(runtime, move)
      await runtime.journal.moveWorkspace(move)
      await runtime.dropped.moveWorkspace(move)
    },
    actions: [
      ...editingActions(runtime),
      ...browsingActions(runtime),
      ...erasingActions(runtime),
      ...chatActions(runtime, forgetting),
      ...transfer.actions,
      ...journalActions(runtime),
      runtime.dropped.action,
    ],
    importers: [transfer.importer],
    merger: createMerger(runtime.journal.today),
    notesImporter: createNotesImporter(runtime),
    reviewer: createReviewer(runtime),
    jobs: jobsOf(runtime),
    get tools() {
      return toolNames()
    },
  }
}

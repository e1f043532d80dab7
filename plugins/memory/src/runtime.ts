import { join } from 'node:path'
import type { PersonaState } from 'dsh-persona-core-state'
import type { Config } from './config.ts'
import { EmbeddingSearch } from './embeddings/embedding-search.ts'
import { openJournal } from './journal/journal.ts'
import { openDroppedLog } from './learn/dropped.ts'
import { openLearning } from './learn/learning.ts'
import { MemoryFile } from './store/memory-file.ts'

export const LAYER = 'memory'

/** What the layer's hooks, jobs, actions and tools share. */
export function createRuntime(state: PersonaState, config: Config) {
  const vectorsPath = join(state.dataDir, LAYER, '.vectors')
  return {
    state,
    config,
    file: new MemoryFile(join(state.dataDir, LAYER, 'memories.jsonl')),
    learning: openLearning(state, config.capture),
    dropped: openDroppedLog(state),
    journal: openJournal(state),
    vectorsPath,
    embeddingSearch: config.embeddings && new EmbeddingSearch(config.embeddings, vectorsPath),
    /** What the tools are called at present, for cues that name them. */
    toolNames: {
      save: 'memory_save',
      recall: 'memory_recall',
      update: 'memory_update',
      forget: 'memory_forget',
    },
    /** By session, what the user said in its latest turns, which they may ask her to forget. */
    recentTurns: new Map<string, readonly { turn: number; said: string }[]>(),
    /** By session, the cue keys of the memories that a tool's result showed, so that they can be withdrawn. */
    shownByTool: new Map<string, Set<string>>(),
  }
}

export type MemoryRuntime = Readonly<ReturnType<typeof createRuntime>>

import { join } from 'node:path'
import type { PersonaState } from 'dsh-persona-core-state'
import type { Config } from './config.ts'
import { EmbeddingSearch } from './embeddings/embedding-search.ts'
import { openJournal } from './journal/journal.ts'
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
    journal: openJournal(state),
    vectorsPath,
    embeddingSearch: config.embeddings && new EmbeddingSearch(config.embeddings, vectorsPath),
    /** As the model knows them. */
    toolNames: { recall: 'memory_recall', update: 'memory_update' },
    /** By session, the cue keys of the memories that a tool's result showed, so that they can be withdrawn. */
    shownByTool: new Map<string, Set<string>>(),
  }
}

export type MemoryRuntime = Readonly<ReturnType<typeof createRuntime>>

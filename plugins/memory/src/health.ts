// What `/persona status` and `/persona doctor` say about memory.
import { openReminders } from './reminders/due.ts'
import type { MemoryRuntime } from './runtime.ts'
import { isThread } from './store/memory.ts'
import type { MemoryStore } from './store/memory-store.ts'

/** A file with hundreds of bad lines has one cause, which the first few show. */
const LISTED = 5

/** Names the first few lines that cannot be read, and why. */
export function describeFaults(faults: MemoryStore['faults']): string {
  const listed = faults.slice(0, LISTED).map(({ line, reason }) => `line ${line} (${reason})`)
  return `${listed.join(', ')}${faults.length > LISTED ? ` and ${faults.length - LISTED} more` : ''}`
}

export async function status({ file, learning, embeddingSearch }: MemoryRuntime) {
  const store = await file.read()
  const current = store.current()
  return {
    count: current.length,
    pinned: current.filter(({ pinned }) => pinned).length,
    openThreads: current.filter((memory) => isThread(memory) && !memory.closedAt).length,
    superseded: store.all.filter(store.isSuperseded).length,
    rules: current.filter(({ kind }) => kind === 'rule').length,
    reminders: openReminders(store).length,
    withheld: store.all.filter((memory) => memory.withheldAt && !store.isSuperseded(memory)).length,
    learning: learning.status(),
    search: embeddingSearch && !embeddingSearch.problem ? 'hybrid' : 'local',
  }
}

export async function doctor({ file, dropped, config: { embeddings }, embeddingSearch }: MemoryRuntime) {
  const notes = ['Memory is searched on this machine, without a model.', ...dropped.doctorNotes()]
  const warnings: string[] = []
  if (embeddings) {
    const { origin } = new URL(embeddings.url)
    notes[0] = `Memory search is set to use embeddings by ${embeddings.model} at ${origin}.`
    if (embeddingSearch?.problem)
      warnings.push(`Memory is searched without the embeddings at ${origin}: ${embeddingSearch.problem}.`)
  }
  try {
    const { faults, newer } = await file.read()
    if (faults.length > 0)
      warnings.push(
        `Some memories cannot be read, and are left as they are: ${describeFaults(faults)} of ${file.path}`,
      )
    if (newer) warnings.push('Nothing new is remembered until dsh-persona-core is upgraded.')
  } catch (error) {
    warnings.push(`${file.path} cannot be read, and is left as it is: ${(error as Error).message}`)
  }
  return { notes, warnings }
}

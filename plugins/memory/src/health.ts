// What `/persona status` and `/persona doctor` say about memory.
import { messages } from './languages/messages.ts'
import { openReminders } from './reminders/due.ts'
import type { MemoryRuntime } from './runtime.ts'
import { isThread } from './store/memory.ts'
import type { MemoryStore } from './store/memory-store.ts'

/** A file with hundreds of bad lines has one cause, which the first few show. */
const LISTED = 5

/** Names the first few lines that cannot be read, and why. */
export function describeFaults(faults: MemoryStore['faults']): string {
  const listed = faults.slice(0, LISTED).map(({ line, reason }) => messages().file.line(line, reason))
  return `${listed.join(', ')}${faults.length > LISTED ? messages().file.andMore(faults.length - LISTED) : ''}`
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

export async function describeStatus(runtime: MemoryRuntime): Promise<string> {
  const { count, rules, reminders, learning } = await status(runtime)
  return `${messages().status(count, rules, reminders)} ${messages().learning[learning]}`.trim()
}

export async function doctor({ file, dropped, config: { embeddings }, embeddingSearch }: MemoryRuntime) {
  const words = messages().doctor
  const notes = [words.local, ...dropped.doctorNotes()]
  const warnings: string[] = []
  if (embeddings) {
    const { origin } = new URL(embeddings.url)
    notes[0] = words.embeddings(embeddings.model, origin)
    if (embeddingSearch?.problem) warnings.push(words.withoutEmbeddings(origin, embeddingSearch.problem))
  }
  try {
    const { faults, newer } = await file.read()
    if (faults.length > 0) warnings.push(words.badLines(describeFaults(faults), file.path))
    if (newer) warnings.push(words.newer)
  } catch (error) {
    warnings.push(words.unreadable(file.path, (error as Error).message))
  }
  return { notes, warnings }
}

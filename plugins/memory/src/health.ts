import type { Parts } from './parts.ts'
import type { Ledger } from './store/ledger.ts'
import { isThread } from './store/memory.ts'

const LISTED = 5

/** Names the first few lines that cannot be read, and why. */
export function describeFaults(faults: Ledger['faults']): string {
  const listed = faults.slice(0, LISTED).map(({ line, reason }) => `line ${line} (${reason})`)
  return `${listed.join(', ')}${faults.length > LISTED ? ` and ${faults.length - LISTED} more` : ''}`
}

export async function status({ file, learning, meanings }: Parts) {
  const ledger = await file.read()
  const current = ledger.current()
  return {
    count: current.length,
    pinned: current.filter(({ pinned }) => pinned).length,
    openThreads: current.filter((memory) => isThread(memory) && !memory.closedAt).length,
    superseded: ledger.all.length - current.length,
    learning: learning.status(),
    search: meanings && !meanings.problem ? 'hybrid' : 'local',
  }
}

export async function doctor({ file, config: { embeddings }, meanings }: Parts) {
  const notes = ['Memory is searched on this machine, without a model.']
  const warnings: string[] = []
  if (embeddings) {
    const { origin } = new URL(embeddings.url)
    notes[0] = `Memory search is set to use embeddings by ${embeddings.model} at ${origin}.`
    if (meanings?.problem)
      warnings.push(`Memory is searched without the embeddings at ${origin}: ${meanings.problem}.`)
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

import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { sizesIn, withLock, writeAtomic } from '@persona-core/store'
import { holdsMemory } from '@persona-core/text'
import type { Erasure } from '../contract/index.ts'
import { commandMessages } from '../languages/command-messages.ts'
import { erasesTurn } from '../runtime/erased-turns.ts'

// What an erasure can do about files that no layer looks after: those of a layer that is off, and stray copies.

/**
 * Any line of a log may be dropped, so the service can do that for a layer. The lines of the memory store refer to
 * each other, and the other folders are the service's own.
 */
const NO_PLAIN_LOGS = ['memory', 'persona', 'relationship', 'background']
/** A forgotten memory and its earlier versions. Searching every file for a whole store would take minutes. */
const SEARCHED_TEXTS = 20

type AppliesIn = (workspace: string, here: string) => boolean

function isErased(line: string, erasure: Erasure, appliesIn: AppliesIn): boolean {
  let entry: Record<string, unknown>
  try {
    entry = { ...JSON.parse(line) }
  } catch {
    // A line that cannot be read may still hold the words.
    entry = { line }
  }
  const { session, turn, workspace, ...content } = entry
  const texts = Object.values(content).filter(
    (value) => typeof value === 'string' && value.trim(),
  ) as string[]
  const source = { session: String(session), turn: Number(turn), workspace: String(workspace) }
  if (erasure.kind !== 'memory') return erasesTurn(erasure, source, appliesIn)
  if (texts.length === 0) return false
  return (
    erasesTurn(erasure, source, appliesIn) ||
    texts.some((text) => erasure.texts.some((memory) => holdsMemory(text, memory)))
  )
}

export function unattendedFiles(dataDir: string, layerNames: () => readonly string[], appliesIn: AppliesIn) {
  /** A layer keeps to a folder of its name, or of the first word of it. */
  function logs(): string[] {
    const attended = [...NO_PLAIN_LOGS, ...layerNames().flatMap((name) => [name, name.split('-')[0]])]
    return [...sizesIn(dataDir).keys()].filter(
      (name) => name.endsWith('.jsonl') && !attended.includes(name.split(/[/.]/)[0]),
    )
  }

  async function sortLines(name: string, erasure: Erasure) {
    const lines = (await readFile(join(dataDir, name), 'utf8')).replace(/^\uFEFF/, '').split(/(?<=\n)/)
    const kept = lines.filter((line) => !isErased(line, erasure, appliesIn))
    return { kept, erased: lines.length - kept.length }
  }

  return {
    async describe(erasure: Erasure): Promise<string[]> {
      const counts = await Promise.all(
        logs().map(async (name) => ({ name, ...(await sortLines(name, erasure)) })),
      )
      return counts.flatMap(({ name, erased }) =>
        erased > 0 ? commandMessages().erasure.lines(erased, name) : [],
      )
    },

    async erase(erasure: Erasure): Promise<void> {
      for (const name of logs())
        await withLock(join(dataDir, name), async () => {
          const { kept, erased } = await sortLines(name, erasure)
          if (erased > 0) await writeAtomic(join(dataDir, name), kept.join(''))
        })
    },

    /** The files, apart from those in `except`, in which what was erased still stands word for word. */
    async stillHolding(erasure: Exclude<Erasure, { kind: 'everything' }>, except: readonly string[]) {
      const sought =
        erasure.kind === 'workspace'
          ? [JSON.stringify(erasure.workspace)]
          : erasure.texts.slice(0, SEARCHED_TEXTS).flatMap((text) => JSON.stringify(text).slice(1, -1) || [])
      const holding: string[] = []
      for (const name of sizesIn(dataDir).keys()) {
        const bytes = await readFile(join(dataDir, name)).catch(() => Buffer.alloc(0))
        if (!except.includes(name) && sought.some((text) => bytes.includes(text)))
          holding.push(join(dataDir, name))
      }
      return holding
    },
  }
}

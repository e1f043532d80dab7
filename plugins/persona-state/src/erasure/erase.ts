import { emptyFolder, sweepStaged } from '@persona-core/store'
import type { Erasure } from '../contract/index.ts'
import type { Registry } from '../layers/registry.ts'
import { messageOf } from '../runtime/failures.ts'

export async function erase(registry: Registry, dataDir: string, erasure: Erasure): Promise<void> {
  const faults: string[] = []
  for (const layer of registry.all()) {
    try {
      await layer.erase?.(erasure)
    } catch (error) {
      faults.push(`${layer.name}: ${messageOf(error)}`)
    }
  }
  // A write that a crash cut short has left a copy, which may hold what was just erased.
  await sweepStaged(dataDir)
  if (erasure.kind === 'everything') return emptyFolder(dataDir)
  if (faults.length > 0) throw new Error(`Not everything could be erased. ${faults.join('; ')}`)
}

export async function describeErasure(registry: Registry, erasure: Erasure): Promise<string[]> {
  const answers = await registry.ask('describeErasure', (layer) => layer.describeErasure?.(erasure))
  return answers.flatMap(({ value }) => value ?? [])
}

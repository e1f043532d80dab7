import type { Composing, Conversation, Cue } from 'dsh-persona-core-state'
import type { Nearness } from '../embeddings/embedding-search.ts'
import { topicCues } from '../learn/emergent.ts'
import type { MemoryRuntime } from '../runtime.ts'
import { appliesIn, isPersonal, type Memory } from '../store/memory.ts'
import type { MemoryStore } from '../store/memory-store.ts'
import { correctionCues, pinnedCues, portraitCues, portraitIn, queryOf, recalledCues } from './cues.ts'
import { idIn } from './label.ts'

/** How long a turn waits for a large file that is still being read, as it may be just after boot. */
const LARGE_FILE_WAIT_MS = 150
const LARGE_BYTES = 1024 * 1024

function storeInTime({ file }: MemoryRuntime): Promise<MemoryStore | undefined> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => file.size > LARGE_BYTES && resolve(undefined), LARGE_FILE_WAIT_MS)
    file
      .read()
      .then(resolve, reject)
      .finally(() => clearTimeout(timer))
  })
}

/** What may be recalled in a workspace, with the intimacy gate open or closed. */
export const recallable = (workspace: string, personal: boolean) => (memory: Memory) =>
  memory.kind !== 'portrait' && appliesIn(memory, workspace) && (personal || !isPersonal(memory))

/** Asks the embeddings endpoint, if there is one. Nothing of a confidential workspace is ever sent to it. */
export function nearnessIn(
  runtime: MemoryRuntime,
  session: Conversation,
  query: string,
): Promise<Nearness | undefined> | undefined {
  return session.confidential ? undefined : runtime.embeddingSearch?.nearnessTo(query)
}

export async function compose(runtime: MemoryRuntime, composing: Composing): Promise<Cue[]> {
  const { config, learning, shownByTool } = runtime
  const { session, message, perception, appraisal, held, now, timeZone } = composing
  const { midTask, goodbye } = perception
  // A goodbye is left to be a goodbye.
  const query = message && (midTask || !goodbye) ? queryOf(message) : undefined
  const [store, nearness] = await Promise.all([
    storeInTime(runtime),
    query ? nearnessIn(runtime, session, query) : undefined,
  ])
  const { workspace } = session
  const clock = {
    now,
    timeZone,
    hazyAfterDays: config.hazyAfterDays,
    certain: store && portraitIn(store)?.basis,
  }
  // Pins that the model has are offered all the same, or the service would withdraw them.
  if (!store) return pinnedCues(runtime.file.stale, workspace, clock).filter(({ key }) => key in held)

  const seen = Object.keys(held)
  const changed = [...(shownByTool.get(session.id) ?? [])].filter((key) => {
    const memory = store.get(idIn(key) ?? '')
    return !memory || !store.isCurrent(memory)
  })
  const mayRecall = recallable(workspace, appraisal.personal)
  const accepts = (memory: Memory) => !memory.pinned && mayRecall(memory)
  const cues = [
    ...correctionCues(store, [...seen, ...changed], workspace, clock),
    ...pinnedCues(store, workspace, clock),
    ...topicCues(store, composing, clock, learning.isOn),
    ...(query ? recalledCues(store, { query, accepts, nearness, midTask }, clock, config) : []),
    ...portraitCues(store, seen, clock),
  ]
  return [...Map.groupBy(cues, ({ key }) => key).values()].map(([first]) => first as Cue)
}

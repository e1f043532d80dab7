import type { Composing, Conversation, Cue } from 'dsh-persona-core-state'
import type { Nearness } from '../embeddings/meanings.ts'
import { topicCues } from '../learn/emergent.ts'
import type { Parts } from '../parts.ts'
import type { Ledger } from '../store/ledger.ts'
import { appliesIn, isPersonal, type Memory } from '../store/memory.ts'
import { correctionCues, pinnedCues, portraitCues, portraitIn, queryOf, recalledCues } from './cues.ts'
import { idIn } from './label.ts'

/** How long a turn waits for a large file that is still being read, as it may be just after boot. */
const PATIENCE_MS = 150
const LARGE_BYTES = 1024 * 1024

function ledgerInTime({ file }: Parts): Promise<Ledger | undefined> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => file.size > LARGE_BYTES && resolve(undefined), PATIENCE_MS)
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
  parts: Parts,
  session: Conversation,
  query: string,
): Promise<Nearness | undefined> | undefined {
  return session.confidential ? undefined : parts.meanings?.nearnessTo(query)
}

export async function compose(parts: Parts, composing: Composing): Promise<Cue[]> {
  const { config, learning, shownByTool } = parts
  const { session, message, perception, appraisal, held, now, timeZone } = composing
  const { midTask, goodbye } = perception
  // A goodbye is left to be a goodbye.
  const query = message && (midTask || !goodbye) ? queryOf(message) : undefined
  const [ledger, nearness] = await Promise.all([
    ledgerInTime(parts),
    query ? nearnessIn(parts, session, query) : undefined,
  ])
  const { workspace } = session
  const clock = {
    now,
    timeZone,
    hazyAfterDays: config.hazyAfterDays,
    certain: ledger && portraitIn(ledger)?.basis,
  }
  // Pins that the model has are offered all the same, or the service would withdraw them.
  if (!ledger) return pinnedCues(parts.file.stale, workspace, clock).filter(({ key }) => key in held)

  const seen = Object.keys(held)
  const changed = [...(shownByTool.get(session.id) ?? [])].filter((key) => {
    const memory = ledger.get(idIn(key) ?? '')
    return !memory || !ledger.isCurrent(memory)
  })
  const mayRecall = recallable(workspace, appraisal.personal)
  const accepts = (memory: Memory) => !memory.pinned && mayRecall(memory)
  const cues = [
    ...correctionCues(ledger, [...seen, ...changed], workspace, clock),
    ...pinnedCues(ledger, workspace, clock),
    ...topicCues(ledger, composing, clock, learning.isOn),
    ...(query ? recalledCues(ledger, { query, accepts, nearness, midTask }, clock, config) : []),
    ...portraitCues(ledger, seen, clock),
  ]
  return [...Map.groupBy(cues, ({ key }) => key).values()].map(([first]) => first as Cue)
}

// Finds the turns that a catch-up may read, and gathers them into model calls.
import { createHash } from 'node:crypto'
import { setImmediate as yieldToEventLoop } from 'node:timers/promises'
import { estimateTokens } from '@persona-core/text'
import { numberTurns, writeTranscript } from '../background/transcript.ts'
import type { Route } from '../contract/index.ts'
import type { Models } from '../host/llm.ts'
import type { PastSessions, StoredSession, StoredTurn } from '../host/past-sessions.ts'
import { knownTimeZone } from '../runtime/time-zone.ts'
import type { Batch, PlannedTurn } from './files.ts'

/** As many as a transcript shows at their full length. */
const TURNS_PER_BATCH = 8
/** Batches are read in the order of their first turns, so a long span would put late news before early news. */
const LONGEST_BATCH_MS = 3 * 86_400_000

/** What the user's marks say of the folders in which a session worked. */
export interface Whereabouts {
  readonly workspace: string
  readonly confidential: boolean
  readonly off: boolean
}

export interface PastTurnSources {
  readonly pastSessions: PastSessions
  readonly models: Models
  installedAt(): number
  /** For turns whose log names none. */
  timeZone(): string
  whereaboutsOf(folders: readonly string[]): Whereabouts
  isOffInSession(lineage: readonly string[]): boolean
}

interface FoundTurn extends Pick<StoredTurn, 'folders' | 'route' | 'endedAt'> {
  readonly planned: PlannedTurn
  readonly tokens: number
}

export interface FoundBatch extends Whereabouts {
  readonly batch: Batch
  /** Of its transcript. */
  tokens: number
}

function ancestorsOf(session: StoredSession, parents: ReadonlyMap<string, string | undefined>): string[] {
  const ancestors = new Set<string>()
  for (let id: string | undefined = session.parentSession; id && !ancestors.has(id); id = parents.get(id))
    ancestors.add(id)
  return [...ancestors]
}

function foundTurn(stored: StoredTurn, session: string, ancestors: string[], usualZone: string): FoundTurn {
  const { turn, at, endedAt, folders, route, messageIds } = stored
  const fingerprint = createHash('sha256').update(`${messageIds[0]}`).digest('base64url').slice(0, 12)
  const timeZone = knownTimeZone(stored.timeZone) ?? usualZone
  const planned = { session, turn, at, timeZone, fingerprint, ancestors }
  const past = { ...stored, ...planned, workspace: '', confidential: false, hold: false, data: undefined }
  const tokens = estimateTokens(writeTranscript(numberTurns([past]), true))
  return { planned, folders, route, endedAt, tokens }
}

/**
 * Every turn from before her installation, oldest first. The recorded time is too late if her data folder was once
 * deleted, so her first trace in any log moves it back.
 */
async function turnsBeforeInstallation({ pastSessions, installedAt, timeZone }: PastTurnSources) {
  const sessions = await pastSessions.list()
  const parents = new Map<string, string | undefined>(sessions.map((one) => [one.id, one.parentSession]))
  const found = new Map<string, FoundTurn>()
  let before = installedAt()
  let unreadable = 0
  for (const session of sessions) {
    if (session.origin === 'subagent' || session.createdAt >= before) continue
    const log = await pastSessions.read(session).catch(() => void unreadable++)
    before = Math.min(before, log?.firstTraceAt ?? before)
    for (const stored of log?.turns ?? []) {
      const turn = foundTurn(stored, session.id, ancestorsOf(session, parents), timeZone())
      // A fork is younger than its parent, so a copied turn stays the parent's.
      if (!found.has(turn.planned.fingerprint)) found.set(turn.planned.fingerprint, turn)
      await yieldToEventLoop()
    }
  }
  const turns = [...found.values()].filter(({ endedAt }) => endedAt < before)
  return { before, unreadable, turns: turns.sort((a, b) => a.planned.at - b.planned.at) }
}

/** The model that has seen the turn already. If that is gone, the default one, but never for a confidential turn. */
function routeFor(own: Route | undefined, confidential: boolean, models: Models) {
  if (own && models.serves(own)) return { route: own, isStandIn: false }
  const route = confidential ? undefined : models.defaultRoute()
  return route && { route, isStandIn: true }
}

/** The calls that would read the wanted turns, in the order in which they are to be made. */
export async function findPastTurns(dependencies: PastTurnSources, isWanted: (turn: PlannedTurn) => boolean) {
  const { before, unreadable, turns } = await turnsBeforeInstallation(dependencies)
  const batches: FoundBatch[] = []
  const openBatches = new Map<string, FoundBatch>()
  const places = new Map<string, Whereabouts>()

  for (const { planned, folders, route, tokens } of turns) {
    const placeKey = folders.join('\n')
    const place = places.get(placeKey) ?? dependencies.whereaboutsOf(folders)
    places.set(placeKey, place)
    const routing = routeFor(route, place.confidential, dependencies.models)
    const isOff = place.off || dependencies.isOffInSession([planned.session, ...planned.ancestors])
    if (isOff || !routing || !isWanted(planned)) continue

    const lane = JSON.stringify([folders, routing])
    let open = openBatches.get(lane)
    if (!open || !hasRoomFor(open.batch, planned)) {
      open = { ...place, tokens: 0, batch: { folders: [...folders], ...routing, turns: [] } }
      openBatches.set(lane, open)
      batches.push(open)
    }
    open.batch.turns.push(planned)
    open.tokens += tokens
  }
  return { before, unreadable, batches }
}

const hasRoomFor = ({ turns }: Batch, { at }: PlannedTurn) =>
  turns.length < TURNS_PER_BATCH && at - (turns[0]?.at ?? at) <= LONGEST_BATCH_MS

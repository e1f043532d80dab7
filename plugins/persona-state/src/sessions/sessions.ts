import type { Context } from '@deepseek-ai/cordis'
import type { Session, SessionEvent, SessionId } from '@deepseek-ai/dsh-session'
import type {
  Conversation,
  Cue,
  HumanMessage,
  Mark,
  Mode,
  Perceived,
  Stance,
  Surroundings,
} from '../contract/index.ts'
import { kindOf } from '../host/messages.ts'
import { startingDirectoryOf, workingDirectoryOf } from '../host/working-directory.ts'
import { SERVICE_NAME } from '../runtime/failures.ts'
import type { Place, Switches } from '../switches/switches.ts'
import type { Location, Workspaces } from '../workspaces/workspaces.ts'

/** What the layers made of one message, or of a turn without one. */
export interface Reading<P extends Perceived = Perceived> {
  readonly perceived: P
  readonly stances: readonly Stance[]
  readonly language: string | undefined
}

export type MessageReading = Reading<Perceived & { readonly message: HumanMessage }>

/** Notes that were handed to the host, and count as sent only once it logs them. */
interface PendingNotes {
  readonly cues: readonly Cue[]
  readonly summaryId: string | undefined
}

/** A turn that was private at any moment is private, so none of these goes back to false. */
interface TurnPrivacy {
  off: boolean
  discreet: boolean
  confidential: boolean
  paused: boolean
}

export interface OpenTurn {
  readonly number: number
  readonly readings: MessageReading[]
  /** What the host has logged in it, apart from the chunks of a streaming reply. */
  readonly events: SessionEvent[]
  readonly sentKeys: string[]
  readonly was: TurnPrivacy
  /** How many erasures there had been when it began. */
  erasureCount?: number
  pendingNotes?: PendingNotes
}

/** What is kept about one open session. All of it can be rebuilt from the history, or safely forgotten. */
export interface SessionState {
  readonly session: Session
  /** Where it started, and where it is. They differ once the model has changed the working directory. */
  readonly start: Location
  location: Location
  /** The working directory as the host spells it. */
  directory: string
  /** The confidential workspace that it has left, whose files and talk are still in its history. */
  leftConfidential?: string
  /** Its folder has been looked at, which waits while she is off altogether. */
  isRecognised?: boolean
  turn?: OpenTurn
  reading?: Reading
  recentTurns?: readonly { readonly messageId: string; readonly mode: Mode; readonly usedTools: boolean }[]
  language?: HumanMessage['language']
  /** Her section as the latest request carried it: empty while she is off, and unknown after a restart. */
  section?: string
  /** She has been turned off, and her section may still be in the model's view. */
  hasStaleSection?: boolean
  /** The layers have had their time to load what this session's first notes need. */
  isReady?: boolean
  /** Whether discreet mode was on when she was last cued. */
  cuedDiscreet?: boolean
  /** The compaction summary that the latest notes have overridden. */
  summaryId?: string
  /** Kept for the page, with whether discreet mode has already had its say about the text. */
  commandAnswer?: NonNullable<Mark['answer']> & { readonly wasDiscreet: boolean }
  /** By layer, to stand in for a layer that fails once, so that its state does not flicker. */
  readonly standingCues: Map<string, readonly Cue[]>
}

/** The state of each open session, and what the switches mean for it. */
export function createSessions(
  ctx: Context,
  surroundings: Surroundings,
  switches: Switches,
  workspaces: Workspaces,
) {
  const states = new WeakMap<Session, SessionState>()
  const parentOf = ({ header }: Session) => header.parentSession && ctx.sessions.get(header.parentSession)

  function of(session: Session): SessionState {
    let state = states.get(session)
    if (!state) {
      const directory = startingDirectoryOf(session)
      const start = workspaces.locate(directory)
      state = { session, start, location: start, directory, standingCues: new Map() }
      states.set(session, state)
    }
    if (!state.isRecognised && !switches.whyOff()) {
      state.isRecognised = true
      // A subagent starts in the middle of its parent's turn.
      if (kindOf(session) === 'main') workspaces.recognise(state.location.root)
      else workspaces.recogniseIfNew(state.location.root)
    }
    const directory = workingDirectoryOf(ctx, session)
    if (directory !== state.directory) changeDirectory(state, directory)
    return state
  }

  function changeDirectory(state: SessionState, directory: string): void {
    const before = conversation(state)
    state.directory = directory
    state.location = workspaces.locate(directory)
    workspaces.recogniseIfNew(state.location.root)
    if (before.confidential && before.workspace !== workspaces.workspaceOf(state.location)) {
      state.leftConfidential = before.workspace
      surroundings.defer(SERVICE_NAME, switches.noteLeavingConfidential(before.id, before.workspace))
    }
    notePrivacy(state)
  }

  function lineageOf({ session: own }: SessionState): string[] {
    const lineage: string[] = [own.id]
    for (let session: Session | undefined = own; session?.header.parentSession; session = parentOf(session))
      lineage.push(session.header.parentSession)
    return lineage
  }

  /** A mark where the session started counts as well, so that the model cannot walk out from under it. */
  function placeOf(state: SessionState): Place {
    const locations = [...new Set([state.location, state.start])]
    return { lineage: lineageOf(state), folders: locations.flatMap(workspaces.foldersOf) }
  }

  /** A forked subagent has its parent's system prompt, so that it can reuse the parent's cache. */
  function sectionKind(session: Session): 'main' | 'spawned' {
    const kind = kindOf(session)
    if (kind !== 'forked') return kind
    const parent = parentOf(session)
    return parent ? sectionKind(parent) : 'main'
  }

  const whyOff = (state: SessionState | undefined) => switches.whyOff(state && placeOf(state))
  const open = () =>
    ctx.sessions
      .list()
      .filter((session) => kindOf(session) === 'main')
      .map(of)

  /** The workspace follows the working directory, but never from a confidential one to one that is not. */
  function conversation(state: SessionState): Conversation {
    const left = state.leftConfidential ?? switches.confidentialWorkspaceLeftBy(lineageOf(state))
    const visited = [state.location, ...(left ? [{ cwd: left, root: left }] : []), state.start]
    const marked = visited.find((location) => switches.isConfidential(workspaces.foldersOf(location)))
    return {
      id: state.session.id,
      workspace: workspaces.workspaceOf(marked ?? state.location),
      confidential: marked !== undefined || state.turn?.was.confidential === true,
    }
  }

  /** Adds the switches as they are now to what the running turn has been through. */
  function notePrivacy(state: SessionState): void {
    const was = state.turn?.was
    if (!was) return
    was.off ||= whyOff(state) !== null
    was.discreet ||= switches.isDiscreet()
    was.confidential ||= conversation(state).confidential
    was.paused ||= switches.isLearningPaused()
  }

  switches.onChange(() => open().forEach(notePrivacy))

  return {
    of,
    open,
    whyOff,
    placeOf,
    conversation,
    sectionKind,
    notePrivacy,
    find(id: string): SessionState | undefined {
      const session = ctx.sessions.get(id as SessionId)
      return session && of(session)
    },
    /** The running turn, which starts with this step if it has another number. */
    enterTurn(state: SessionState, number: number): OpenTurn {
      if (state.turn?.number !== number) {
        const was = { off: false, discreet: false, confidential: false, paused: false }
        state.turn = { number, readings: [], events: [], sentKeys: [], was }
      }
      notePrivacy(state)
      return state.turn
    },
  }
}

export type Sessions = ReturnType<typeof createSessions>

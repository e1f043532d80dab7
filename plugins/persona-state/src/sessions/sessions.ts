import type { Context } from '@deepseek-ai/cordis'
import type { Session, SessionEvent, SessionId } from '@deepseek-ai/dsh-session'
import type { Conversation, Cue, HumanMessage, Mode, Perceived, Stance } from '../contract/index.ts'
import { kindOf } from '../host/messages.ts'
import type { Place, Switches } from '../switches/switches.ts'
import { realFolder, workspaceOf } from '../switches/workspace.ts'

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
  pendingNotes?: PendingNotes
}

/** What is kept about one open session. All of it can be rebuilt from the history, or safely forgotten. */
export interface SessionState {
  readonly session: Session
  readonly cwd: string
  readonly workspace: string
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
  /** By layer, to stand in for a layer that fails once, so that its state does not flicker. */
  readonly standingCues: Map<string, readonly Cue[]>
}

/** The state of each open session, and what the switches mean for it. */
export function createSessions(ctx: Context, switches: Switches) {
  const states = new WeakMap<Session, SessionState>()
  const parentOf = ({ header }: Session) => header.parentSession && ctx.sessions.get(header.parentSession)

  function of(session: Session): SessionState {
    let state = states.get(session)
    if (!state) {
      const cwd = realFolder(session.header.cwd ?? process.cwd())
      state = { session, cwd, workspace: workspaceOf(cwd), standingCues: new Map() }
      states.set(session, state)
    }
    return state
  }

  function placeOf(state: SessionState): Place {
    const lineage: string[] = [state.session.id]
    for (
      let session: Session | undefined = state.session;
      session?.header.parentSession;
      session = parentOf(session)
    ) {
      lineage.push(session.header.parentSession)
    }
    return { lineage, folders: [state.cwd, state.workspace] }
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

  function conversation({ session, cwd, workspace, turn }: SessionState): Conversation {
    const confidential = turn?.was.confidential || switches.isConfidential([cwd, workspace])
    return { id: session.id, workspace, confidential }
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

import type { Context } from '@deepseek-ai/cordis'
import type { Session, SessionId } from '@deepseek-ai/dsh-session'
import type { Conversation, Cue, HumanMessage, Mode, Perceived, Stance } from '../contract/index.ts'
import { kindOf } from '../host/session.ts'
import type { Place, Switches } from '../switches/switches.ts'
import { realFolder, workspaceOf } from '../switches/workspace.ts'

/** What the layers made of one message, or of a turn without one. */
export interface Reading {
  readonly perceived: Perceived
  readonly stances: readonly Stance[]
  readonly language: string | undefined
}

/** Notes that were handed to the host, and count as sent only once it logs them. */
export interface Outgoing {
  readonly id: string
  readonly cues: readonly Cue[]
  readonly summaryId: string | undefined
}

export interface OpenTurn {
  readonly number: number
  readonly heard: (Reading & { readonly perceived: { readonly message: HumanMessage } })[]
  /** The ids of the human messages that reached the log. */
  readonly logged: Set<string>
  readonly sent: string[]
  outgoing?: Outgoing
  reply: string
  usedTools: boolean
  /** She was off for some of it, so none of it is learned from. */
  wasOff: boolean
}

/** What is kept about one open session. All of it can be rebuilt from the history, or safely forgotten. */
export interface Tab {
  readonly session: Session
  readonly cwd: string
  readonly workspace: string
  turn?: OpenTurn
  reading?: Reading
  recent?: readonly { readonly mode: Mode; readonly usedTools: boolean }[]
  language?: HumanMessage['language']
  /** Whether discreet mode was on when she was last cued. */
  cuedDiscreet?: boolean
  /** The compaction summary that the latest notes have overridden. */
  summaryId?: string
  /** By layer, to stand in for a layer that fails once, so that its state does not flicker. */
  readonly standing: Map<string, readonly Cue[]>
}

export function createTabs(ctx: Context, switches: Switches) {
  const tabs = new WeakMap<Session, Tab>()
  const parentOf = ({ header }: Session) => header.parentSession && ctx.sessions.get(header.parentSession)

  function of(session: Session): Tab {
    let tab = tabs.get(session)
    if (!tab) {
      const cwd = realFolder(session.header.cwd ?? process.cwd())
      tab = { session, cwd, workspace: workspaceOf(cwd), standing: new Map() }
      tabs.set(session, tab)
    }
    return tab
  }

  function placeOf(tab: Tab): Place {
    const lineage: string[] = [tab.session.id]
    for (
      let session: Session | undefined = tab.session;
      session?.header.parentSession;
      session = parentOf(session)
    ) {
      lineage.push(session.header.parentSession)
    }
    return { lineage, folders: [tab.cwd, tab.workspace] }
  }

  /** A forked subagent has its parent's system prompt, so that it can reuse the parent's cache. */
  function sectionKind(session: Session): 'main' | 'spawned' {
    const kind = kindOf(session)
    if (kind !== 'forked') return kind
    const parent = parentOf(session)
    return parent ? sectionKind(parent) : 'main'
  }

  return {
    of,
    sectionKind,
    find(id: string): Tab | undefined {
      const session = ctx.sessions.get(id as SessionId)
      return session && of(session)
    },
    open: () =>
      ctx.sessions
        .list()
        .filter((session) => kindOf(session) === 'main')
        .map(of),
    whyOff: (tab: Tab | undefined) => switches.whyOff(tab && placeOf(tab)),
    conversation: ({ session, cwd, workspace }: Tab): Conversation => ({
      id: session.id,
      workspace,
      confidential: switches.isConfidential([cwd, workspace]),
    }),
  }
}

export type Tabs = ReturnType<typeof createTabs>

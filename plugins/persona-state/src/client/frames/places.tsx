// The panel's workspaces and sessions, with their switches.
import { Loaded, PLACE_SLOT, Row, Section, Switch, Tag } from '@persona-core/ui'
import type { PanelWorkspace, Status } from '../../contract/index.ts'
import { act, Fold, type RenderSlot, useQuery, useText } from './parts.tsx'

/** As many as dsh's own sidebar shows of a workspace before it folds the rest. */
const RECENT_SESSIONS = 5

/** A session as dsh's page lists it. */
interface HostSession {
  readonly id: string
  readonly displayTitle: string
  readonly cwd?: string
  readonly parentId?: string
  readonly origin?: string
  readonly blank: boolean
  readonly updatedAt: number
}

type Store<State> = <T>(select: (state: State) => T) => T

export interface PlacesProps {
  readonly useSessions: Store<{ byId: Record<string, HostSession> }>
  readonly useWorkspaces: Store<{
    items: readonly { path: string; title: string }[]
    archivedSessionIds: readonly string[]
  }>
  readonly renderSlot: RenderSlot
  onOpen(sessionId: string): void
}

type Session = HostSession & { readonly off: Status['off'] }
type RowProps = Pick<PlacesProps, 'renderSlot' | 'onOpen'>

function SessionRow({
  session,
  workspace,
  renderSlot,
  onOpen,
}: RowProps & { session: Session; workspace: string }) {
  const t = useText()
  const { id, off } = session
  const name = session.blank ? t.emptySession : session.displayTitle
  return (
    <li className="pc-place-row">
      <button type="button" className="pc-session-title" onClick={() => onOpen(id)}>
        {name}
      </button>
      {renderSlot(PLACE_SLOT, { workspace, sessionId: id, name })}
      <Switch
        label={t.onIn(name)}
        checked={off === null}
        disabled={off !== null && off !== 'session'}
        onChange={(on) => act(on ? 'on' : 'off', { scope: 'session', session: id })}
      />
    </li>
  )
}

interface WorkspaceProps extends RowProps {
  readonly workspace: PanelWorkspace
  readonly name: string
  /** Newest first. */
  readonly sessions: readonly Session[]
  readonly isOffEverywhere: boolean
}

function Workspace({ workspace, name, sessions, isOffEverywhere, ...row }: WorkspaceProps) {
  const t = useText()
  const { path, off, confidential } = workspace
  const used = sessions.filter(({ blank }) => !blank)
  const empty = sessions.filter(({ blank }) => blank)
  const older = used.slice(RECENT_SESSIONS)
  const list = (some: readonly Session[]) => (
    <ul className="pc-sessions" aria-label={t.sessionsIn(name)}>
      {some.map((session) => (
        <SessionRow key={session.id} session={session} workspace={path} {...row} />
      ))}
    </ul>
  )
  return (
    <div className="pc-workspace">
      <div className="pc-place-row">
        <div className="pc-workspace-title">
          <h4>
            {name} {off && <Tag>{t.off}</Tag>}
          </h4>
          <div className="pc-hint">{path}</div>
        </div>
        {row.renderSlot(PLACE_SLOT, { workspace: path, name })}
        <Switch
          label={t.onIn(name)}
          checked={!off && !isOffEverywhere}
          disabled={isOffEverywhere}
          onChange={(on) => act(on ? 'on' : 'off', { scope: 'workspace', workspace: path })}
        />
      </div>
      <div className="pc-place-row">
        <span className="pc-hint pc-workspace-title">{t.confidentialHint}</span>
        <Switch
          label={t.confidential(name)}
          checked={confidential}
          onChange={(on) => act('confidential', { on, workspace: path })}
        />
      </div>
      {used.length > 0 && list(used.slice(0, RECENT_SESSIONS))}
      {older.length > 0 && <Fold summary={t.olderSessions(older.length)}>{list(older)}</Fold>}
      {empty.length > 0 && <Fold summary={t.emptySessions(empty.length)}>{list(empty)}</Fold>}
    </div>
  )
}

export function Places({ useSessions, useWorkspaces, renderSlot, onOpen }: PlacesProps) {
  const t = useText()
  const byId = useSessions((list) => list.byId)
  const folders = useWorkspaces((list) => list.items)
  const archived = new Set(useWorkspaces((list) => list.archivedSessionIds))
  const listed = Object.values(byId).filter(({ id, origin }) => origin !== 'subagent' && !archived.has(id))
  const places = useQuery('panel.places', {
    folders: folders.map(({ path }) => path),
    sessions: listed.flatMap(({ id, cwd, parentId }) => (cwd ? { id, cwd, parentId } : [])),
  })

  const nameOf = (path: string) =>
    folders.find((folder) => folder.path === path)?.title ?? path.split(/[\\/]/).findLast(Boolean) ?? path
  const sessionsOf = ({ sessions }: PanelWorkspace): Session[] =>
    sessions
      .flatMap(({ id, off }) => (byId[id] ? { ...byId[id], off } : []))
      .sort((a, b) => b.updatedAt - a.updatedAt)
  const lastUseOf = (workspace: PanelWorkspace) => sessionsOf(workspace)[0]?.updatedAt ?? 0

  return (
    <Section title={t.places}>
      <Loaded query={places}>
        {({ off, discreet, workspaces }) => {
          const cards = (some: readonly PanelWorkspace[]) =>
            some.map((workspace) => (
              <Workspace
                key={workspace.path}
                workspace={workspace}
                name={nameOf(workspace.path)}
                sessions={sessionsOf(workspace)}
                isOffEverywhere={off !== null}
                renderSlot={renderSlot}
                onOpen={onOpen}
              />
            ))
          const used = workspaces.filter(({ sessions }) => sessions.length > 0)
          const unused = workspaces.filter(({ sessions }) => sessions.length === 0)
          return (
            <>
              <Row title={t.onEverywhere} description={off === 'environment' && t.offByEnvironment}>
                <Switch
                  label={t.onEverywhere}
                  checked={off === null}
                  disabled={off === 'environment'}
                  onChange={(on) => act(on ? 'on' : 'off', { scope: 'everywhere' })}
                />
              </Row>
              <Row title={t.discreet} description={t.discreetHint}>
                <Switch label={t.discreet} checked={discreet} onChange={(on) => act('discreet', { on })} />
              </Row>
              {cards(used.sort((a, b) => lastUseOf(b) - lastUseOf(a)))}
              {unused.length > 0 && (
                <Fold summary={t.unusedWorkspaces(unused.length)}>
                  <div className="pc-stack">{cards(unused)}</div>
                </Fold>
              )}
            </>
          )
        }}
      </Loaded>
    </Section>
  )
}

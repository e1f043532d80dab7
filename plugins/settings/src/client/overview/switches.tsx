import { Disclosure, Hint, Loaded, Notice, Personal, Row, Section, Switch, Time } from '@persona-core/ui'
import type { Status, SwitchState } from 'dsh-persona-core-state'
import { act, useQuery } from '../api.ts'
import { useText } from './text.ts'

export function Switches({ status }: { status: Status }) {
  const t = useText()
  const workspaces = useQuery('places').data?.workspaces ?? []
  return (
    <Section title={t.switches}>
      {status.off === 'environment' && <Notice tone="warning">{t.offByEnvironment}</Notice>}
      <Loaded query={useQuery('switches')}>
        {(state) => (
          <>
            <Row title={t.on} description={t.onHint}>
              <Switch
                label={t.on}
                checked={!state.offEverywhere}
                onChange={(on) => act(on ? 'on' : 'off', { scope: 'everywhere' })}
              />
            </Row>
            <Row title={t.discreet} description={t.discreetHint}>
              {state.discreet?.until && (
                <Hint>
                  {t.until} <Time at={state.discreet.until} />
                </Hint>
              )}
              <Switch
                label={t.discreet}
                checked={state.discreet !== null}
                onChange={(on) => act('discreet', { on })}
              />
            </Row>
            {workspaces.length > 0 && (
              <Disclosure title={t.workspaces}>
                <Hint>{t.workspacesHint}</Hint>
                <Personal>
                  {workspaces.map((workspace) => (
                    <Workspace key={workspace} workspace={workspace} state={state} />
                  ))}
                </Personal>
              </Disclosure>
            )}
          </>
        )}
      </Loaded>
    </Section>
  )
}

function Workspace({ workspace, state }: { workspace: string; state: SwitchState }) {
  const t = useText()
  return (
    <Row title={workspace}>
      <Hint>{t.onHere}</Hint>
      <Switch
        label={`${t.onHere}: ${workspace}`}
        checked={!state.offWorkspaces.includes(workspace)}
        onChange={(on) => act(on ? 'on' : 'off', { scope: 'workspace', workspace })}
      />
      <Hint>{t.confidential}</Hint>
      <Switch
        label={`${t.confidential}: ${workspace}`}
        checked={state.confidentialWorkspaces.includes(workspace)}
        onChange={(on) => act('confidential', { on, workspace })}
      />
    </Row>
  )
}

import { Button, Hint, Notice, Picture, Row, Switch, useShown } from '@persona-core/ui'
import type { ComponentProps } from 'react'
import type { Mark } from '../../contract/index.ts'
import { act } from '../api.ts'
import { useText } from './use-mark.ts'

interface MarkDetailsProps {
  readonly mark: Mark
  readonly name: string
  readonly mood: string | undefined
  readonly session: string
  readonly folder: string | undefined
}

function SwitchRow({ hint, ...props }: ComponentProps<typeof Switch> & { hint?: string }) {
  return (
    <Row title={props.label} description={hint}>
      <Switch {...props} />
    </Row>
  )
}

/** What the mark opens: the switches for this session and its workspace, and how her learning is going. */
export function MarkDetails({ mark, name, mood, session, folder }: MarkDetailsProps) {
  const t = useText()
  const workspace = mark.isLoaded ? undefined : folder
  const button = (text: string, onClick: () => unknown) => (
    <Button small onClick={onClick}>
      {text}
    </Button>
  )

  return (
    <>
      <div className="pc-mark-heading">
        {useShown('picture') && <Picture size={40} />}
        <div>
          <strong>{name}</strong>
          {mood && <Hint>{t.mood(mood)}</Hint>}
        </div>
      </div>
      {mark.off === 'environment' && <Notice tone="warning">{t.offByEnvironment}</Notice>}
      {mark.off === 'everywhere' && (
        <Notice actions={button(t.turnOn, () => act('on', { scope: 'everywhere' }))}>
          {t.offEverywhere}
        </Notice>
      )}
      {mark.learning === 'failing' && (
        <Notice tone="warning" actions={button(t.retry, () => act('retry'))}>
          {t.failingHint}
        </Notice>
      )}
      <SwitchRow
        label={t.onInSession}
        checked={!mark.isOffInSession}
        onChange={(on) => act(on ? 'on' : 'off', { scope: 'session', session }, session)}
      />
      <SwitchRow
        label={t.onInWorkspace}
        checked={!mark.isOffInWorkspace}
        onChange={(on) => act(on ? 'on' : 'off', { scope: 'workspace', workspace }, session)}
      />
      <SwitchRow
        label={t.confidentialWorkspace}
        hint={t.confidentialHint}
        checked={mark.confidential}
        onChange={(on) => act('confidential', { on, workspace }, session)}
      />
      <SwitchRow
        label={t.discreetMode}
        hint={t.discreetHint}
        checked={mark.discreet}
        onChange={(on) => act('discreet', { on })}
      />
      <SwitchRow
        label={t.learns}
        hint={t.learning[mark.learning]}
        checked={mark.learning !== 'paused'}
        onChange={(on) => act('learning', { on })}
      />
    </>
  )
}

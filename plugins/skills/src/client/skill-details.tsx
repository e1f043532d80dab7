// What an unfolded skill shows: its text, what can be done with it, and its versions.
import { announce, Button, Code, ConfirmButton, Disclosure, Hint, Inline, Time } from '@persona-core/ui'
import { useState } from 'react'
import type { SkillDetail } from '../manage/types.ts'
import { act } from './api.ts'
import { ChoiceDialog, EditDialog } from './dialogs.tsx'
import { useText } from './text.ts'
import { VersionDetails } from './version.tsx'

export interface Choices {
  readonly workspaces: readonly string[]
  /** The learned skills of the same scope. */
  readonly mergeable: readonly string[]
}

/** A list's values are text, and no workspace has this for its path. */
const EVERYWHERE = 'everywhere'

const asOptions = (values: readonly string[]) => Object.fromEntries(values.map((value) => [value, value]))

function Versions({ name, workspace, version: current, versions }: SkillDetail) {
  const t = useText()
  return versions.map((version) => {
    const { number, status, author, restores, at } = version
    const origin = restores ? t.restores(restores) : t.authors[author]
    return (
      <Disclosure
        key={number}
        title={`${t.version(number)} · ${origin} · ${number === current ? t.inUse : t.statuses[status]}`}
      >
        <Inline>
          <Time at={at} />
          {number !== current && status !== 'proposed' && (
            <Button small onClick={() => act('skills.rollback', { name, workspace, version: number })}>
              {t.rollBack(number)}
            </Button>
          )}
        </Inline>
        <VersionDetails {...version} />
      </Disclosure>
    )
  })
}

function Controls({ skill, workspaces, mergeable }: Choices & { skill: SkillDetail }) {
  const t = useText()
  const [dialog, setDialog] = useState<'edit' | 'scope' | 'export' | 'merge'>()
  const { name, workspace, text } = skill
  const id = { name, workspace }
  const close = () => setDialog(undefined)
  const choice = (action: string) => ({ title: `${action}: ${name}`, confirm: action, onClose: close })
  const otherWorkspaces = asOptions(workspaces.filter((each) => each !== workspace))
  const partners = mergeable.includes(name) ? mergeable.filter((each) => each !== name) : []
  const hasPlaces = workspace !== null || workspaces.length > 0
  const offered = {
    edit: text !== undefined,
    scope: text !== undefined && hasPlaces,
    export: text !== undefined && hasPlaces,
    merge: partners.length > 0,
  }

  return (
    <Inline>
      {(['edit', 'scope', 'export', 'merge'] as const)
        .filter((action) => offered[action])
        .map((action) => (
          <Button key={action} small onClick={() => setDialog(action)}>
            {t[action]}
          </Button>
        ))}
      <ConfirmButton
        small
        variant="danger"
        title={`${t.remove}: ${name}`}
        message={t.removeWarning}
        onConfirm={() => act('skills.delete', id)}
      >
        {t.remove}
      </ConfirmButton>
      {dialog === 'edit' && <EditDialog id={id} current={text ?? ''} onClose={close} />}
      {dialog === 'scope' && (
        <ChoiceDialog
          {...choice(t.scope)}
          label={t.scopeLabel}
          hint={t.scopeHint}
          options={workspace ? { [EVERYWHERE]: t.everywhere, ...otherWorkspaces } : otherWorkspaces}
          onChoose={(to) => act('skills.scope', { ...id, to: to === EVERYWHERE ? null : to })}
        />
      )}
      {dialog === 'export' && (
        <ChoiceDialog
          {...choice(t.export)}
          label={t.exportLabel}
          hint={t.exportHint}
          options={asOptions(workspace ? [workspace] : workspaces)}
          onChoose={(into) =>
            act('skills.export', { ...id, into }).then((path) => announce(t.exported(path)))
          }
        />
      )}
      {dialog === 'merge' && (
        <ChoiceDialog
          {...choice(t.merge)}
          label={t.mergeLabel}
          hint={t.mergeHint}
          options={asOptions(partners)}
          onChoose={(absorbed) => act('skills.merge', { ...id, absorbed })}
        />
      )}
    </Inline>
  )
}

export function SkillDetails({ skill, ...choices }: Choices & { skill: SkillDetail }) {
  return (
    <>
      {skill.text !== undefined && <Code label="SKILL.md">{skill.text}</Code>}
      <Hint>{skill.folder}</Hint>
      <Controls skill={skill} {...choices} />
      <Versions {...skill} />
    </>
  )
}

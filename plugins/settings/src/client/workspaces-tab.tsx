import {
  announce,
  Button,
  ConfirmButton,
  Dialog,
  dictionary,
  Empty,
  Item,
  List,
  Loaded,
  Row,
  Section,
  SelectField,
  Tag,
  TextField,
  useDraft,
} from '@persona-core/ui'
import type { WorkspaceSummary } from 'dsh-persona-core-state'
import { useState } from 'react'
import { workspacesText } from '../languages/workspaces-text.ts'
import { act, useQuery } from './api.ts'

const useText = dictionary(workspacesText)

export function WorkspacesTab() {
  const t = useText()
  return (
    <Section title={t.title} description={t.hint}>
      <Loaded query={useQuery('workspaces')}>
        {(all) => (
          <>
            {all.length === 0 && <Empty title={t.none}>{t.noneHint}</Empty>}
            <List label={t.title}>
              {all.map((workspace) => (
                <Workspace
                  key={workspace.path}
                  workspace={workspace}
                  others={all.flatMap(({ path }) => (path === workspace.path ? [] : path))}
                />
              ))}
            </List>
          </>
        )}
      </Loaded>
    </Section>
  )
}

function Workspace({ workspace, others }: { workspace: WorkspaceSummary; others: readonly string[] }) {
  const t = useText()
  const { path, linked, gone, off, confidential } = workspace
  const [isLinking, setLinking] = useState(false)
  return (
    <Item>
      <div className="pc-stack">
        <Row title={path}>
          {gone && <Tag tone="warning">{t.gone}</Tag>}
          {off && <Tag>{t.off}</Tag>}
          {confidential && <Tag tone="info">{t.confidential}</Tag>}
          <Button small label={`${t.link} ${path}`} onClick={() => setLinking(true)}>
            {t.link}
          </Button>
        </Row>
        {linked.map((folder) => (
          <Row key={folder} title={folder} description={t.sharedWith}>
            <ConfirmButton
              small
              label={`${t.unlink}: ${folder}`}
              title={t.unlinkTitle}
              message={t.unlinkMessage(path)}
              onConfirm={() => act('workspaces.unlink', { workspace: folder }).then(announce)}
            >
              {t.unlink}
            </ConfirmButton>
          </Row>
        ))}
      </div>
      {isLinking && <LinkDialog workspace={path} others={others} onClose={() => setLinking(false)} />}
    </Item>
  )
}

function LinkDialog(props: { workspace: string; others: readonly string[]; onClose(): void }) {
  const t = useText()
  const { workspace, others, onClose } = props
  const [chosen, setChosen] = useState('')
  const draft = `link/${JSON.stringify(workspace)}`
  const [typed, setTyped] = useDraft(draft, '')
  const options: Record<string, string> = {
    '': t.another,
    ...Object.fromEntries(others.map((path) => [path, path])),
  }
  return (
    <Dialog
      title={t.linkTitle}
      confirm={t.linkConfirm}
      draft={draft}
      onConfirm={() => act('workspaces.link', { workspace, other: chosen || typed.trim() }).then(announce)}
      onClose={onClose}
    >
      <p className="pc-text">{t.linkMessage(workspace)}</p>
      {others.length > 0 && (
        <SelectField label={t.known} value={chosen} options={options} onChange={setChosen} />
      )}
      {!chosen && <TextField required code label={t.path} value={typed} onChange={setTyped} />}
    </Dialog>
  )
}

import {
  announce,
  Button,
  Dialog,
  Empty,
  Hint,
  Item,
  List,
  Loaded,
  Pager,
  Row,
  Section,
  Tag,
  Time,
} from '@persona-core/ui'
import type { PersonaRevision } from 'dsh-persona-core-state'
import { useState } from 'react'
import { act, useQuery } from '../api.ts'
import { Changes } from './changes.tsx'
import { Snapshots } from './snapshots.tsx'
import { useText } from './text.ts'

const PAGE = 10

export function HistoryTab() {
  const t = useText()
  const [isResetting, setResetting] = useState(false)
  return (
    <>
      <Proposals />
      <Section title={t.changes}>
        <Loaded query={useQuery('persona.history')}>
          {(revisions) => <Revisions revisions={revisions} />}
        </Loaded>
      </Section>
      <Snapshots />
      <Row title={t.resetTitle} description={t.resetHint}>
        <Button onClick={() => setResetting(true)}>{t.reset}</Button>
      </Row>
      {isResetting && <ResetDialog onClose={() => setResetting(false)} />}
    </>
  )
}

function ResetDialog({ onClose }: { onClose(): void }) {
  const t = useText()

  async function reset() {
    const { setAside } = await act('persona.reset')
    announce(setAside ? t.setAside(setAside) : t.wasReset)
  }

  return (
    <Dialog danger title={t.resetTitle} confirm={t.reset} onConfirm={reset} onClose={onClose}>
      <Loaded query={useQuery('persona.previewReset')}>
        {(changes) => (
          <>
            <Hint>{changes.length > 0 ? t.resetWarning : t.alreadyDefault}</Hint>
            <Changes changes={changes} />
          </>
        )}
      </Loaded>
    </Dialog>
  )
}

function Proposals() {
  const t = useText()
  return (
    <Loaded query={useQuery('proposal.list')}>
      {(proposals) =>
        proposals.length > 0 && (
          <Section title={t.proposals} description={t.proposalsHint}>
            <List label={t.proposals}>
              {proposals.map(({ id, at, ...change }) => (
                <Item
                  key={id}
                  meta={<Time at={at} />}
                  actions={
                    <>
                      <Button small onClick={() => act('proposal.discard', { id })}>
                        {t.discard}
                      </Button>
                      <Button small variant="primary" onClick={() => act('proposal.confirm', { id })}>
                        {t.confirm}
                      </Button>
                    </>
                  }
                >
                  <Changes changes={[change]} />
                </Item>
              ))}
            </List>
          </Section>
        )
      }
    </Loaded>
  )
}

function Revisions({ revisions }: { revisions: readonly PersonaRevision[] }) {
  const t = useText()
  const [offset, setOffset] = useState(0)
  if (revisions.length === 0) return <Empty title={t.none}>{t.noneHint}</Empty>
  return (
    <>
      <List label={t.changes}>
        {revisions.slice(offset, offset + PAGE).map(({ id, at, source, kind, undone, changes }) => (
          <Item
            key={id}
            meta={
              <>
                <Tag>{t.sources[source]}</Tag>
                {kind !== 'edit' && <Tag tone="info">{t.kinds[kind]}</Tag>}
                <Time at={at} />
              </>
            }
            actions={
              <Button small disabled={undone} onClick={() => act('persona.undo', { id })}>
                {undone ? t.undone : t.undo}
              </Button>
            }
          >
            <Changes changes={changes} />
          </Item>
        ))}
      </List>
      <Pager offset={offset} limit={PAGE} total={revisions.length} onChange={setOffset} />
    </>
  )
}

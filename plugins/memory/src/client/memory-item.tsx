import { Button, ConfirmButton, Hint, Item, Loaded, Tag, Time } from '@persona-core/ui'
import { useState } from 'react'
import type { Listed } from '../manage/api.ts'
import { act, folderName, useQuery } from './actions.ts'
import { useText } from './text.ts'

function Versions({ id }: { id: string }) {
  return (
    <Loaded query={useQuery('memory.history', { id })}>
      {(versions) =>
        versions.map((version) => (
          <Hint key={version.id}>
            <Time at={Date.parse(version.createdAt)} dateOnly /> <del>{version.text}</del>
          </Hint>
        ))
      }
    </Loaded>
  )
}

function Details({ memory: { id, source, workspace, keywords, versions } }: { memory: Listed }) {
  const t = useText()
  const facts = [t.origins[source.how], source.session && t.source(source.session, source.turn), `ID ${id}`]
  return (
    <div className="pc-memory-details">
      <Hint>{facts.filter(Boolean).join(' · ')}</Hint>
      <Hint>{`${t.scope}: ${workspace ?? t.everywhere}`}</Hint>
      {keywords && <Hint>{`${t.keywords}: ${keywords.join(', ')}`}</Hint>}
      {versions > 0 && <Hint>{t.earlier(versions)}</Hint>}
      {versions > 0 && <Versions id={id} />}
    </div>
  )
}

export function MemoryItem({ memory, onEdit }: { memory: Listed; onEdit(): void }) {
  const t = useText()
  const { id, text, kind, workspace, pinned, current, closedAt, createdAt } = memory
  const [open, setOpen] = useState(false)
  const details = open ? t.hide : t.details
  const pinning = pinned ? t.unpin : t.pin
  const named = (action: string) => `${action}: ${text.slice(0, 60)}`
  return (
    <Item
      meta={
        <>
          {pinned && current && <Tag tone="info">{t.shows.pinned}</Tag>}
          {closedAt && <Tag tone="success">{t.resolved}</Tag>}
          <Tag>{t.kinds[kind]}</Tag>
          {workspace && <Tag>{folderName(workspace)}</Tag>}
          <Time at={Date.parse(createdAt)} dateOnly />
        </>
      }
      actions={
        <>
          <Button small variant="ghost" label={named(details)} onClick={() => setOpen(!open)}>
            {details}
          </Button>
          {current && (
            <>
              <Button
                small
                variant="ghost"
                label={named(pinning)}
                onClick={() => act(pinned ? 'memory.unpin' : 'memory.pin', { id })}
              >
                {pinning}
              </Button>
              <Button small variant="ghost" label={named(t.edit)} onClick={onEdit}>
                {t.edit}
              </Button>
            </>
          )}
          <ConfirmButton
            small
            variant="ghost"
            label={named(t.forget)}
            title={t.forgetTitle}
            message={t.forgetMessage}
            onConfirm={() => act('memory.forget', { id })}
          >
            {t.forget}
          </ConfirmButton>
        </>
      }
    >
      {text}
      {open && <Details memory={memory} />}
    </Item>
  )
}

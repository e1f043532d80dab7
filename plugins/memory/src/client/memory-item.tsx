import { Button, Hint, Item, Loaded, Tag, Time, useLanguage } from '@persona-core/ui'
import { useState } from 'react'
import type { Listed } from '../manage/api.ts'
import { act, folderName, useQuery } from './actions.ts'
import { ForgetButton } from './forget-button.tsx'
import { Source } from './source.tsx'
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

function Details({ memory: { id, source, workspace, keywords, versions, observation } }: { memory: Listed }) {
  const t = useText()
  return (
    <div className="pc-memory-details">
      <Source source={source} />
      <Hint>{`ID ${id}`}</Hint>
      <Hint>{`${t.scope}: ${workspace ?? t.everywhere}`}</Hint>
      {observation && <Hint>{t.observationHint}</Hint>}
      {keywords && <Hint>{`${t.keywords}: ${keywords.join(', ')}`}</Hint>}
      {versions > 0 && <Hint>{t.earlier(versions)}</Hint>}
      {versions > 0 && <Versions id={id} />}
    </div>
  )
}

/** A due date is on the user's own clock, so it is shown as it stands, in no time zone. */
export function formatDue(due: string, language: string): string {
  const hasTime = due.includes('T')
  const timeStyle = hasTime ? 'short' : undefined
  return new Date(hasTime ? `${due}Z` : due).toLocaleString(language, {
    dateStyle: 'medium',
    timeStyle,
    timeZone: 'UTC',
  })
}

function Tags({ memory }: { memory: Listed }) {
  const t = useText()
  const language = useLanguage()
  const { kind, workspace, due, remind, closedAt } = memory
  return (
    <>
      {memory.withheldAt && <Tag tone="error">{t.withheld}</Tag>}
      {memory.observation && <Tag tone="warning">{t.observation}</Tag>}
      {memory.pinned && memory.current && <Tag tone="info">{t.shows.pinned}</Tag>}
      {closedAt && <Tag tone="success">{remind ? t.done : t.resolved}</Tag>}
      {due && <Tag tone="info">{t.due(formatDue(due, language))}</Tag>}
      <Tag>{remind ? t.reminder : t.kinds[kind]}</Tag>
      {(workspace || kind === 'rule') && <Tag>{workspace ? folderName(workspace) : t.everywhere}</Tag>}
      <Time at={Date.parse(memory.createdAt)} dateOnly />
    </>
  )
}

export function MemoryItem({ memory, onEdit }: { memory: Listed; onEdit(): void }) {
  const t = useText()
  const { id, text, kind, pinned, current, observation, proposedKind, withheldAt } = memory
  const [open, setOpen] = useState(false)
  const named = (action: string) => `${action}: ${text.slice(0, 60)}`
  const button = (action: string, onClick: () => unknown) => (
    <Button small variant="ghost" label={named(action)} onClick={onClick}>
      {action}
    </Button>
  )
  const isInUse = current && !withheldAt
  const isOpen = (kind === 'plan' || kind === 'thread') && !memory.closedAt
  // A rule and a reminder come into her view without a pin.
  const isPinnable = pinned || (kind !== 'rule' && !memory.remind)
  return (
    <Item
      meta={<Tags memory={memory} />}
      actions={
        <>
          {button(open ? t.hide : t.details, () => setOpen(!open))}
          {current &&
            (observation || withheldAt) &&
            button(withheldAt ? t.keep : t.approve, () => act('memory.approve', { id }))}
          {isInUse && isOpen && button(t.done, () => act('memory.done', { id }))}
          {isInUse &&
            isPinnable &&
            button(pinned ? t.unpin : t.pin, () => act(pinned ? 'memory.unpin' : 'memory.pin', { id }))}
          {isInUse && button(t.edit, onEdit)}
          <ForgetButton id={id} label={named(t.forget)} />
        </>
      }
    >
      {text}
      {withheldAt && <Hint>{t.withheldHint}</Hint>}
      {isInUse && proposedKind && <Hint>{t.offeredAs(t.kinds[proposedKind])}</Hint>}
      {open && <Details memory={memory} />}
    </Item>
  )
}

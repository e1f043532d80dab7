// What the settings layer draws under a reply and in the sidebar's panel: her proposals, and the reply style.
import {
  addPlaceControl,
  addReplyNote,
  addToToday,
  announce,
  Button,
  dictionary,
  Item,
  List,
  type PageContext,
  type PlaceProps,
  Tag,
} from '@persona-core/ui'
import { useState } from 'react'
import { inChatText } from '../languages/in-chat-text.ts'
import type { Proposal } from '../proposals/pending.ts'
import { act, useQuery } from './api.ts'
import styles from './chat-pieces.css'
import { Changes } from './history/changes.tsx'
import { StyleChoices } from './persona/style-choices.tsx'

const useText = dictionary(inChatText)

function Proposals({ proposals }: { proposals: readonly Proposal[] }) {
  const t = useText()
  const answers = ({ id, key }: Proposal) => (
    <>
      <Button
        small
        variant="ghost"
        label={`${t.reject}: ${key}`}
        onClick={() => act('proposal.discard', { id })}
      >
        {t.reject}
      </Button>
      <Button
        small
        variant="primary"
        label={`${t.accept}: ${key}`}
        onClick={() => act('proposal.confirm', { id }).then(() => announce(t.accepted))}
      >
        {t.accept}
      </Button>
    </>
  )
  return (
    <List label={t.proposed}>
      {proposals.map((proposal) => (
        <Item key={proposal.id} meta={<Tag tone="info">{t.personaChange}</Tag>} actions={answers(proposal)}>
          <Changes changes={[proposal]} />
        </Item>
      ))}
    </List>
  )
}

function ReplyDetails({ note }: { note: readonly Proposal[] }) {
  return (
    <div>
      <h3>{useText().proposed}</h3>
      <Proposals proposals={note} />
    </div>
  )
}

const useSummary = () => useText().proposed
const Waiting = () => <Proposals proposals={useQuery('proposal.list').data ?? []} />

function ReplyStyleControl({ workspace, sessionId, name }: PlaceProps) {
  const t = useText()
  const [open, setOpen] = useState(false)
  const [scope, target] = sessionId ? (['session', sessionId] as const) : (['workspace', workspace] as const)
  const own = useQuery('style.read').data?.[`${scope}s`][target]
  const overrides = Object.keys(own ?? {}).length
  const label = overrides > 0 ? t.overriddenStyle(overrides) : t.style
  return (
    <>
      <button
        type="button"
        className="pc-style-toggle"
        aria-label={`${label}: ${name}`}
        aria-expanded={open}
        data-overridden={overrides > 0}
        onClick={() => setOpen(!open)}
      >
        {label}
      </button>
      {open && (
        <fieldset className="pc-below-row pc-style-fields" aria-label={`${t.style}: ${name}`}>
          <StyleChoices scope={scope} target={target} own={own} unset={t.inherited} />
        </fieldset>
      )}
    </>
  )
}

export function addChatPieces(ctx: PageContext): void {
  const layer = 'settings'
  addReplyNote(ctx, { layer, useSummary, component: ReplyDetails })
  addToToday(ctx, 'waiting', { layer, component: Waiting })
  addPlaceControl(ctx, { layer, component: ReplyStyleControl, styles })
}

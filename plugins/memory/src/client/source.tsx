import { Button, Hint, Inline, type TabProps, Time } from '@persona-core/ui'
import { createContext, useContext } from 'react'
import type { Listed } from '../manage/api.ts'
import { useText } from './text.ts'

/** What the host gave the tab, which a memory far down in it needs to name its session. */
export const TabHost = createContext<TabProps>({ useSessions: (select) => select({ byId: {} }) })

/** Where a memory came from: how, and from which session, by that session's title and date. */
export function Source({ source: { how, edited, session: id, turn } }: Pick<Listed, 'source'>) {
  const t = useText()
  const { useSessions, openSession } = useContext(TabHost)
  const session = useSessions(({ byId }) => (id === undefined ? undefined : byId[id]))
  const title = session?.title || t.untitledSession
  const facts = [t.origins[how], edited && t.edited, id && !session && t.sessionGone]

  return (
    <Inline>
      <Hint>{facts.filter(Boolean).join(' · ')}</Hint>
      {id && session && (
        <>
          <Button small label={t.openSession(title)} onClick={() => openSession?.(id)}>
            {title}
          </Button>
          <Hint>
            {session.updatedAt && <Time at={session.updatedAt} dateOnly />}
            {turn !== undefined && ` · ${t.turn(turn)}`}
          </Hint>
        </>
      )}
    </Inline>
  )
}

// The journal's part of the Memory tab.
import {
  ConfirmButton,
  client,
  dictionary,
  Empty,
  Inline,
  Item,
  List,
  Loaded,
  Pager,
  SearchBox,
  Section,
  Select,
  Tag,
  useLanguage,
  useSettled,
} from '@persona-core/ui'
import { useState } from 'react'
import type { Account, JournalActions, ListedEntry } from '../journal/api.ts'
import { journalText } from '../languages/journal-text.ts'
import { folderName, workspaceOptions } from './actions.ts'

const LIMIT = 5

const { useQuery, act } = client<JournalActions>()

const useText = dictionary(journalText)

export function JournalItem({ entry }: { entry: ListedEntry }) {
  const t = useText()
  const { id, workspace, span, from, to, account, provisional } = entry
  // The days are the user's own already, so no time zone may shift them.
  const format = new Intl.DateTimeFormat(useLanguage(), {
    dateStyle: span === 'stretch' ? 'full' : 'medium',
    timeZone: 'UTC',
  })
  const days = format.formatRange(new Date(from), new Date(to))
  const sections = (Object.keys(account) as (keyof Account)[]).filter(
    (section) => account[section].length > 0,
  )
  return (
    <Item
      meta={
        <>
          {provisional && <Tag tone="info">{t.provisional}</Tag>}
          {span !== 'stretch' && <Tag>{t.spans[span]}</Tag>}
          <Tag>{folderName(workspace)}</Tag>
          <time dateTime={from}>{days}</time>
        </>
      }
      actions={
        <ConfirmButton
          small
          variant="ghost"
          label={`${t.erase}: ${days}`}
          title={t.eraseTitle}
          message={t.eraseMessage}
          onConfirm={() => act('memory.journal.forget', { id })}
        >
          {t.erase}
        </ConfirmButton>
      }
    >
      <dl className="pc-journal-account">
        {sections.map((section) => (
          <div key={section}>
            <dt>{t.sections[section]}</dt>
            <dd>
              {section === 'commands' ? (
                <code>{account[section].join('\n')}</code>
              ) : (
                account[section].join('\n')
              )}
            </dd>
          </div>
        ))}
      </dl>
    </Item>
  )
}

export function Journal() {
  const t = useText()
  const [filters, setFilters] = useState({ period: '', workspace: '', offset: 0 })
  const listing = useQuery('memory.journal.list', {
    ...filters,
    period: useSettled(filters.period),
    limit: LIMIT,
  })
  const workspaces = listing.data?.workspaces ?? []
  return (
    <Section title={t.title} description={t.description}>
      {workspaces.length > 0 && (
        <Inline>
          <SearchBox
            label={t.period}
            value={filters.period}
            onChange={(period) => setFilters({ ...filters, period, offset: 0 })}
          />
          <Select<string>
            label={t.workspace}
            value={filters.workspace}
            options={{ '': t.anyWorkspace, ...workspaceOptions(workspaces) }}
            onChange={(workspace) => setFilters({ ...filters, workspace, offset: 0 })}
          />
        </Inline>
      )}
      <Loaded query={listing}>
        {({ total, offset, entries }) => {
          if (workspaces.length === 0) return <Empty title={t.none}>{t.noneHint}</Empty>
          if (total === 0) return <Empty title={t.noMatch}>{t.noMatchHint}</Empty>
          return (
            <>
              <List label={t.title}>
                {entries.map((entry) => (
                  <JournalItem key={entry.id} entry={entry} />
                ))}
              </List>
              <Pager
                offset={offset}
                limit={LIMIT}
                total={total}
                onChange={(offset) => setFilters({ ...filters, offset })}
              />
            </>
          )
        }}
      </Loaded>
    </Section>
  )
}

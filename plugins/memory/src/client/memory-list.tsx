import {
  Choice,
  Empty,
  Hint,
  Inline,
  List,
  Loaded,
  Pager,
  SearchBox,
  Select,
  useSettled,
} from '@persona-core/ui'
import { type ReactNode, useEffect, useState } from 'react'
import type { Listed, MemoryActions, Show } from '../manage/api.ts'
import type { Kind } from '../store/memory.ts'
import { EVERYWHERE, useQuery, workspaceOptions } from './actions.ts'
import { MemoryItem } from './memory-item.tsx'
import { useText } from './text.ts'

const PAGE_SIZE = 10

type Filter = Omit<MemoryActions['memory.list'][0], 'offset' | 'limit'>

interface PagedListProps {
  readonly label: string
  readonly filter: Filter
  readonly empty: ReactNode
  onEdit(memory: Listed): void
}

/** The memories that pass a filter, a page at a time. Another filter starts at its first page. */
export function PagedList({ label, filter, empty, onEdit }: PagedListProps) {
  const t = useText()
  const filterKey = JSON.stringify(filter)
  const [page, setPage] = useState({ filterKey, offset: 0 })
  const offset = page.filterKey === filterKey ? page.offset : 0
  const listing = useQuery('memory.list', { ...filter, offset, limit: PAGE_SIZE })

  // Forgetting the last memory of the last page leaves that page empty.
  const isPastEnd = offset > 0 && listing.data !== undefined && offset >= listing.data.total
  useEffect(() => {
    if (isPastEnd) setPage({ filterKey, offset: offset - PAGE_SIZE })
  }, [isPastEnd, filterKey, offset])

  return (
    <Loaded query={listing}>
      {({ total, memories, capped }) =>
        total === 0 ? (
          empty
        ) : (
          <>
            <List label={label}>
              {memories.map((memory) => (
                <MemoryItem key={memory.id} memory={memory} onEdit={() => onEdit(memory)} />
              ))}
            </List>
            {capped && <Hint>{t.capped(total)}</Hint>}
            <Pager
              offset={offset}
              limit={PAGE_SIZE}
              total={total}
              onChange={(offset) => setPage({ filterKey, offset })}
            />
          </>
        )
      }
    </Loaded>
  )
}

interface Filters {
  readonly query: string
  readonly show: Exclude<Show, 'reminders'>
  readonly kind: Kind | ''
  readonly scope: string
}

export function MemoryList(props: { workspaces: readonly string[]; onEdit(memory: Listed): void }) {
  const t = useText()
  const [filters, setFilters] = useState<Filters>({ query: '', show: 'current', kind: '', scope: '' })
  const { query, show, kind, scope } = filters
  const filter = (change: Partial<Filters>) => setFilters({ ...filters, ...change })
  const settledQuery = useSettled(query)
  const workspace = scope === EVERYWHERE ? null : scope || undefined

  return (
    <>
      <SearchBox label={t.search} value={query} onChange={(query) => filter({ query })} />
      <Inline>
        <Choice label={t.show} value={show} options={t.shows} onChange={(show) => filter({ show })} />
        <Select
          label={t.kind}
          value={kind}
          options={{ '': t.anyKind, ...t.kinds }}
          onChange={(kind) => filter({ kind })}
        />
        <Select<string>
          label={t.scope}
          value={scope}
          options={{ '': t.anyScope, [EVERYWHERE]: t.everywhere, ...workspaceOptions(props.workspaces) }}
          onChange={(scope) => filter({ scope })}
        />
      </Inline>
      <PagedList
        label={t.title}
        filter={{ query: settledQuery, show, kind: kind || undefined, workspace }}
        empty={<Empty title={t.noMatch}>{t.noMatchHint}</Empty>}
        onEdit={props.onEdit}
      />
    </>
  )
}

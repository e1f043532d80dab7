import { Choice, Empty, Inline, List, Loaded, Pager, SearchBox, Select, useSettled } from '@persona-core/ui'
import { useEffect, useState } from 'react'
import type { Listed } from '../manage/api.ts'
import type { Kind } from '../store/memory.ts'
import { EVERYWHERE, useQuery, workspaceOptions } from './actions.ts'
import { MemoryItem } from './memory-item.tsx'
import { useText } from './text.ts'

const LIMIT = 10

interface Filters {
  readonly query: string
  readonly show: 'current' | 'pinned' | 'superseded'
  readonly kind: Kind | ''
  readonly scope: string
  readonly offset: number
}

export function MemoryList(props: { workspaces: readonly string[]; onEdit(memory: Listed): void }) {
  const t = useText()
  const [filters, setFilters] = useState<Filters>({
    query: '',
    show: 'current',
    kind: '',
    scope: '',
    offset: 0,
  })
  const { query, show, kind, scope, offset } = filters
  const filter = (change: Partial<Filters>) => setFilters({ ...filters, offset: 0, ...change })
  const listing = useQuery('memory.list', {
    query: useSettled(query),
    show,
    kind: kind || undefined,
    workspace: scope === EVERYWHERE ? null : scope || undefined,
    offset,
    limit: LIMIT,
  })

  // Forgetting the last memory of the last page leaves that page empty.
  const total = listing.data?.total
  useEffect(() => {
    if (total === undefined) return
    setFilters((now) =>
      now.offset >= total && now.offset > 0 ? { ...now, offset: now.offset - LIMIT } : now,
    )
  }, [total])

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
      <Loaded query={listing}>
        {({ total, memories }) =>
          total === 0 ? (
            <Empty title={t.noMatch}>{t.noMatchHint}</Empty>
          ) : (
            <>
              <List label={t.title}>
                {memories.map((memory) => (
                  <MemoryItem key={memory.id} memory={memory} onEdit={() => props.onEdit(memory)} />
                ))}
              </List>
              <Pager offset={offset} limit={LIMIT} total={total} onChange={(offset) => filter({ offset })} />
            </>
          )
        }
      </Loaded>
    </>
  )
}

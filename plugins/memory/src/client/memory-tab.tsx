import { Button, Empty, Loaded, Notice, Section } from '@persona-core/ui'
import { useState } from 'react'
import type { Listed, Overview } from '../manage/api.ts'
import { useQuery } from './actions.ts'
import { Editor } from './editor.tsx'
import { Journal } from './journal.tsx'
import { Maintenance } from './maintenance.tsx'
import { MemoryList } from './memory-list.tsx'
import { useText } from './text.ts'

function Memories({ overview }: { overview: Overview }) {
  const t = useText()
  const [editing, setEditing] = useState<Listed | 'new'>()
  return (
    <Section
      title={t.title}
      description={overview.count > 0 ? t.count(overview.count) : undefined}
      actions={
        <Button variant="primary" small onClick={() => setEditing('new')}>
          {t.add}
        </Button>
      }
    >
      {overview.warnings.map((warning) => (
        <Notice key={warning} tone="warning">
          {warning}
        </Notice>
      ))}
      {overview.count === 0 ? (
        <Empty title={t.none}>{t.noneHint}</Empty>
      ) : (
        <MemoryList workspaces={overview.workspaces} onEdit={setEditing} />
      )}
      {editing && (
        <Editor
          memory={editing === 'new' ? undefined : editing}
          workspaces={overview.workspaces}
          onClose={() => setEditing(undefined)}
        />
      )}
    </Section>
  )
}

export function MemoryTab() {
  return (
    <Loaded query={useQuery('memory.overview')}>
      {(overview) => (
        <>
          <Memories overview={overview} />
          <Journal />
          <Maintenance overview={overview} />
        </>
      )}
    </Loaded>
  )
}

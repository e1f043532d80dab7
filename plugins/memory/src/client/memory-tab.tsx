import { Button, Empty, Hint, Loaded, Notice, Section, type TabProps } from '@persona-core/ui'
import { useReducer, useState } from 'react'
import type { Overview } from '../manage/api.ts'
import { useQuery } from './actions.ts'
import { type Editing, Editor } from './editor.tsx'
import { Journal } from './journal.tsx'
import { Maintenance } from './maintenance.tsx'
import { MemoryList, PagedList } from './memory-list.tsx'
import { TabHost } from './source.tsx'
import { useText } from './text.ts'

interface MemoriesProps {
  readonly overview: Overview
  readonly additions: number
  onAdded(): void
}

function Memories({ overview, additions, onAdded }: MemoriesProps) {
  const t = useText()
  const [editing, setEditing] = useState<Editing>()
  const adder = (what: Editing, text: string) => (
    <Button variant={what === 'memory' ? 'primary' : undefined} small onClick={() => setEditing(what)}>
      {text}
    </Button>
  )
  return (
    <>
      {overview.warnings.map((warning) => (
        <Notice key={warning} tone="warning">
          {warning}
        </Notice>
      ))}
      <Section title={t.rules} description={t.rulesHint} actions={adder('rule', t.addRule)}>
        <PagedList
          label={t.rules}
          filter={{ kind: 'rule' }}
          empty={<Hint>{t.noRules}</Hint>}
          onEdit={setEditing}
        />
      </Section>
      <Section title={t.reminders} description={t.remindersHint} actions={adder('reminder', t.addReminder)}>
        <PagedList
          label={t.reminders}
          filter={{ show: 'reminders' }}
          empty={<Hint>{t.noReminders}</Hint>}
          onEdit={setEditing}
        />
      </Section>
      <Section
        title={t.title}
        description={overview.count > 0 ? t.count(overview.count) : undefined}
        actions={adder('memory', t.add)}
      >
        {overview.stored ? (
          <MemoryList key={additions} workspaces={overview.workspaces} onEdit={setEditing} />
        ) : (
          <Empty title={t.none}>{t.noneHint}</Empty>
        )}
      </Section>
      {editing && (
        <Editor
          editing={editing}
          workspaces={overview.workspaces}
          onAdded={onAdded}
          onClose={() => setEditing(undefined)}
        />
      )}
    </>
  )
}

export function MemoryTab(host: TabProps) {
  // Each addition starts the list afresh, since a filter that is still set could hide what was added.
  const [additions, countAddition] = useReducer((count: number) => count + 1, 0)
  return (
    <Loaded query={useQuery('memory.overview')}>
      {(overview) => (
        <TabHost.Provider value={host}>
          <Memories overview={overview} additions={additions} onAdded={countAddition} />
          <Journal />
          <Maintenance overview={overview} onImported={countAddition} />
        </TabHost.Provider>
      )}
    </Loaded>
  )
}

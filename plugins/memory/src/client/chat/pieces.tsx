// What memory draws under a reply and in the sidebar's panel.
import { addReplyNote, addToToday, Disclosure, List, Loaded, type PageContext } from '@persona-core/ui'
import type { ChatMemory, MemoryNote, Today } from '../../chat/api.ts'
import type { ListedEntry } from '../../journal/api.ts'
import { JournalItem } from '../journal.tsx'
import { MemoryRow, useQuery, useText } from './memory-row.tsx'

function Memories({
  label,
  memories,
  here,
}: {
  label: string
  memories: readonly ChatMemory[]
  here?: string
}) {
  return (
    <List label={label}>
      {memories.map((memory) => (
        <MemoryRow key={memory.key} memory={memory} here={here} />
      ))}
    </List>
  )
}

function JournalEntries({ entries }: { entries: readonly ListedEntry[] }) {
  return (
    <List label={useText().lists.journal}>
      {entries.map((entry) => (
        <JournalItem key={entry.id} entry={entry} />
      ))}
    </List>
  )
}

function useSummary({ recalled, learned, briefed, journal }: MemoryNote): string {
  const t = useText()
  const parts = [
    recalled.length > 0 && t.recalledCount(recalled.length),
    learned.length > 0 && t.learnedCount(learned.length),
  ]
  return parts.filter(Boolean).join(' · ') || t.inMindCount(briefed.length + journal.length)
}

function ReplyDetails({ note }: { note: MemoryNote }) {
  const t = useText()
  const { workspace, briefed, journal } = note
  const filled = (['learned', 'recalled'] as const).filter((list) => note[list].length > 0)
  return (
    <>
      {filled.map((list) => (
        <div key={list}>
          <h3>{t.lists[list]}</h3>
          <Memories label={t.lists[list]} memories={note[list]} here={workspace} />
        </div>
      ))}
      {briefed.length + journal.length > 0 && (
        <Disclosure
          title={t.lists.briefed}
          description={briefed.length + journal.length}
          open={filled.length === 0}
        >
          <Memories label={t.lists.briefed} memories={briefed} here={workspace} />
          <JournalEntries entries={journal} />
        </Disclosure>
      )}
    </>
  )
}

function todayList(group: keyof Today) {
  return function TodayList() {
    const t = useText()
    return (
      <Loaded query={useQuery('memory.today')}>
        {(today) =>
          group === 'journal' ? (
            <JournalEntries entries={today.journal} />
          ) : (
            <Memories label={t.lists[group]} memories={today[group]} />
          )
        }
      </Loaded>
    )
  }
}

export function addChatPieces(ctx: PageContext): void {
  const layer = 'memory'
  addReplyNote(ctx, { layer, useSummary, component: ReplyDetails })
  for (const group of ['waiting', 'due', 'threads', 'journal'] as const)
    addToToday(ctx, group, { layer, component: todayList(group) })
}

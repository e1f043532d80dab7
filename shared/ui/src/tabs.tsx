// The section's two rows: what the user wants to do, and the tabs that serve it.
import { type KeyboardEvent, type ReactNode, useEffect, useId, useRef, useState } from 'react'
import { tabRequests } from './tab.ts'
import type { LabelledGroup, LabelledTab } from './tab-groups.ts'

interface TabsProps {
  readonly label: string
  /** None of them is empty. */
  readonly groups: readonly LabelledGroup[]
  render(id: string): ReactNode
}

export function Tabs({ label, groups, render }: TabsProps) {
  const prefix = useId()
  const [wanted, setWanted] = useState<{ id: string; takesFocus: boolean }>()
  const tabs = groups.flatMap((group) => group.tabs)
  const active = tabs.find(({ id }) => id === wanted?.id) ?? tabs[0]
  const activeButton = useRef<HTMLButtonElement>(null)

  useEffect(() => tabRequests.listen((id) => setWanted({ id, takesFocus: true })), [])
  useEffect(() => {
    if (wanted?.takesFocus) activeButton.current?.focus()
  }, [wanted])
  if (!active) return null

  function select(tab: LabelledTab | undefined, takesFocus: boolean) {
    if (tab) setWanted({ id: tab.id, takesFocus })
  }

  function move(event: KeyboardEvent, row: readonly LabelledTab[], from: number) {
    const to = { ArrowLeft: from - 1, ArrowRight: from + 1, Home: 0, End: -1 }[event.key]
    if (to === undefined) return
    event.preventDefault()
    select(row.at(to % row.length), true)
  }

  return (
    <>
      <nav className="pc-tabs" aria-label={label}>
        {groups.map((group) => (
          <button
            key={group.label}
            type="button"
            aria-current={group.tabs.includes(active)}
            onClick={() => group.tabs.includes(active) || select(group.tabs[0], false)}
          >
            {group.label}
          </button>
        ))}
      </nav>
      {groups.map((group) => (
        <div
          key={group.label}
          className="pc-subtabs"
          role="tablist"
          aria-label={group.label}
          hidden={!group.tabs.includes(active)}
        >
          {group.tabs.map((tab, index) => (
            <button
              key={tab.id}
              ref={tab === active ? activeButton : undefined}
              id={prefix + tab.id}
              type="button"
              role="tab"
              aria-selected={tab === active}
              aria-controls={prefix}
              tabIndex={tab === active ? 0 : -1}
              onClick={() => select(tab, true)}
              onKeyDown={(event) => move(event, group.tabs, index)}
            >
              {tab.label}
            </button>
          ))}
        </div>
      ))}
      <div
        key={active.id}
        id={prefix}
        className="pc-panel"
        role="tabpanel"
        aria-labelledby={prefix + active.id}
      >
        {render(active.id)}
      </div>
    </>
  )
}

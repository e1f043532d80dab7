import {
  type KeyboardEvent,
  type ReactNode,
  useEffect,
  useId,
  useRef,
  useState,
  useSyncExternalStore,
} from 'react'
import { connect } from './actions.ts'
import { Select } from './components/fields.tsx'
import { Announcer } from './components/status.tsx'
import { Personal } from './discreet.tsx'
import type { PageContext } from './host.ts'
import { chooseLanguage, currentLanguage, LANGUAGES, type Translated, useLanguage } from './language.ts'
import { setPageFlag } from './page-state.ts'
import { TAB_SLOT, tabRequests } from './tab.ts'

interface Heading {
  readonly title: string
  readonly intro: string
  readonly language: string
}

interface SectionProps {
  renderSlot(slot: string, props: object, options: { only: string }): ReactNode
}

/**
 * Adds the section that holds every tab to dsh's settings. Discreet mode covers each tab whole, whoever wrote it,
 * but for `uncoveredTab`, which holds the switch and covers its own personal parts.
 */
export function addSection(ctx: PageContext, headings: Translated<Heading>, uncoveredTab: string): void {
  connect(ctx.connection)
  const subscribe = (notify: () => void) => ctx.slots.subscribe(TAB_SLOT, notify)

  function Page({ renderSlot }: SectionProps) {
    useSyncExternalStore(subscribe, () => ctx.slots.getVersion(TAB_SLOT))
    const tabs = ctx.slots
      .entries(TAB_SLOT)
      .map(({ options }) => options)
      .sort((a, b) => a.order - b.order)
    useEffect(() => {
      setPageFlag('isSectionOpen', true)
      return () => setPageFlag('isSectionOpen', false)
    }, [])
    const language = useLanguage()
    const heading = headings[language]
    const renderTab = (only: string) => {
      const tab = renderSlot(TAB_SLOT, {}, { only })
      return only === uncoveredTab ? tab : <Personal>{tab}</Personal>
    }

    return (
      <div className="pc-page" lang={language}>
        <div className="pc-split pc-heading">
          <div>
            <h2>{heading.title}</h2>
            <p className="pc-hint">{heading.intro}</p>
          </div>
          <Select label={heading.language} value={language} options={LANGUAGES} onChange={chooseLanguage} />
        </div>
        <Tabs label={heading.title} tabs={tabs} render={renderTab} />
        <Announcer />
      </div>
    )
  }

  ctx.slots.inject('settings.section', () =>
    ctx.slots.register(
      {
        name: 'settings.section',
        id: 'persona-core',
        order: 30,
        label: () => headings[currentLanguage()].title,
        children: { [TAB_SLOT]: { kind: 'list', scope: 'root' } },
      },
      Page,
    ),
  )
}

interface TabsProps {
  readonly label: string
  readonly tabs: readonly { id: string; label?(): string }[]
  render(id: string): ReactNode
}

function Tabs({ label, tabs, render }: TabsProps) {
  const prefix = useId()
  const list = useRef<HTMLDivElement>(null)
  const [wanted, setWanted] = useState<string>()
  const active = tabs.find(({ id }) => id === wanted) ?? tabs[0]

  useEffect(() => tabRequests.listen(setWanted), [])
  useEffect(() => {
    if (wanted) list.current?.querySelector<HTMLElement>('[aria-selected=true]')?.focus()
  }, [wanted])

  function move(event: KeyboardEvent, from: number) {
    const to = { ArrowLeft: from - 1, ArrowRight: from + 1, Home: 0, End: -1 }[event.key]
    if (to === undefined) return
    event.preventDefault()
    setWanted(tabs.at(to % tabs.length)?.id)
  }

  return (
    <>
      <div ref={list} className="pc-tabs" role="tablist" aria-label={label}>
        {tabs.map((tab, index) => (
          <button
            key={tab.id}
            id={prefix + tab.id}
            type="button"
            role="tab"
            aria-selected={tab === active}
            aria-controls={prefix}
            tabIndex={tab === active ? 0 : -1}
            onClick={() => setWanted(tab.id)}
            onKeyDown={(event) => move(event, index)}
          >
            {tab.label?.()}
          </button>
        ))}
      </div>
      {active && (
        <div
          key={active.id}
          id={prefix}
          className="pc-panel"
          role="tabpanel"
          aria-labelledby={prefix + active.id}
        >
          {render(active.id)}
        </div>
      )}
    </>
  )
}

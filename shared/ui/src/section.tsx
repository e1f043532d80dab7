import { type ReactNode, useSyncExternalStore } from 'react'
import { connect } from './actions.ts'
import { Select } from './components/fields.tsx'
import { Surface } from './components/layout.tsx'
import { CoveringAnnouncer } from './components/status.tsx'
import { Personal } from './discreet.tsx'
import { openSession, type PageContext } from './host.ts'
import { chooseLanguage, currentLanguage, LANGUAGES, type Translated, useLanguage } from './language.ts'
import { TAB_SLOT } from './tab.ts'
import { groupTabs } from './tab-groups.ts'
import { Tabs } from './tabs.tsx'

interface SectionText<Group extends string> {
  readonly title: string
  readonly intro: string
  readonly language: string
  readonly groups: Readonly<Record<Group | 'other', string>>
}

interface SectionOptions<Group extends string> {
  readonly text: Translated<SectionText<NoInfer<Group>>>
  /** The ids of the tabs in each group. A tab that none of them names goes to a last group, `other`. */
  readonly groups: Readonly<Record<Group, readonly string[]>>
  /** Discreet mode covers each tab whole, but for this one, which holds the switch and covers its own parts. */
  readonly uncoveredTab: string
}

interface SectionProps {
  close(): void
  renderSlot(slot: string, props: object, options: { only: string }): ReactNode
}

/** Adds the section that holds every tab, whoever wrote it, to dsh's settings. */
export function addSection<Group extends string>(ctx: PageContext, options: SectionOptions<Group>): void {
  const { text, groups, uncoveredTab } = options
  connect(ctx.connection)
  const subscribe = (notify: () => void) => ctx.slots.subscribe(TAB_SLOT, notify)

  function Page({ renderSlot, close }: SectionProps) {
    useSyncExternalStore(subscribe, () => ctx.slots.getVersion(TAB_SLOT))
    const language = useLanguage()
    const t = text[language]
    const tabs = ctx.slots
      .entries(TAB_SLOT)
      .map((entry) => entry.options)
      .sort((a, b) => a.order - b.order)
      .map(({ id, label }) => ({ id, label: label?.() ?? id }))
    function leaveFor(sessionId: string) {
      openSession(ctx, sessionId)
      close()
    }
    const renderTab = (only: string) => {
      const tab = renderSlot(TAB_SLOT, { openSession: leaveFor }, { only })
      return only === uncoveredTab ? tab : <Personal>{tab}</Personal>
    }

    return (
      <Surface>
        <div className="pc-split pc-heading">
          <div>
            <h2>{t.title}</h2>
            <p className="pc-hint">{t.intro}</p>
          </div>
          <Select label={t.language} value={language} options={LANGUAGES} onChange={chooseLanguage} />
        </div>
        <Tabs label={t.title} groups={groupTabs(tabs, groups, t.groups)} render={renderTab} />
        <CoveringAnnouncer />
      </Surface>
    )
  }

  ctx.slots.inject('settings.section', () =>
    ctx.slots.register(
      {
        name: 'settings.section',
        id: 'persona-core',
        order: 30,
        label: () => text[currentLanguage()].title,
        children: { [TAB_SLOT]: { kind: 'list', scope: 'root' } },
      },
      Page,
    ),
  )
}

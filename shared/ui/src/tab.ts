import type { ComponentType } from 'react'
import { connect } from './actions.ts'
import { addStyles, type PageContext } from './host.ts'
import { currentLanguage, type Translated } from './language.ts'
import { signal } from './signal.ts'

export const TAB_SLOT = 'persona-core.tab'
export const tabRequests = signal<string>('tab')

interface ListedSession {
  readonly title?: string
  readonly updatedAt?: number
}

/** What the host and the section give a tab. */
export interface TabProps {
  useSessions<T>(select: (list: { byId: Record<string, ListedSession | undefined> }) => T): T
  /** Closes the settings and shows that session. */
  openSession?(id: string): void
}

export interface Tab {
  readonly id: string
  readonly order: number
  readonly label: Translated<string>
  readonly component: ComponentType<TabProps>
  /** The text of a style sheet, for what the shared components do not cover. */
  readonly styles?: string
}

/** Adds a tab to the section. Without the settings plugin there is no section, and the tab just waits. */
export function addTab(ctx: PageContext, { id, order, label, component, styles }: Tab): void {
  connect(ctx.connection)
  if (styles) addStyles(ctx, styles)
  ctx.slots.inject(TAB_SLOT, () =>
    ctx.slots.register({ name: TAB_SLOT, id, order, label: () => label[currentLanguage()] }, component),
  )
}

export const showTab = (id: string): void => tabRequests.send(id)

/** For a tab that is drawn outside the section, to hear that it is done. Returns what stops it. */
export const onTabRequest = tabRequests.listen

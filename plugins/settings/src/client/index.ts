import { addPiece, addSection, addTab, inEachLanguage, type PageContext } from '@persona-core/ui'
import { sectionText } from '../languages/section-text.ts'
import { addChatPieces } from './chat-pieces.tsx'
import { DataTab } from './data/tab.tsx'
import { HistoryTab } from './history/tab.tsx'
import { OverviewTab } from './overview/tab.tsx'
import { PersonaTab } from './persona/tab.tsx'
import { PluginPage } from './plugin-page.tsx'
import { SetupTab } from './setup/tab.tsx'
import { SetupOffer } from './setup-offer.tsx'
import styles from './styles.css'
import { WorkspacesTab } from './workspaces-tab.tsx'

export { inject } from '@persona-core/ui'

/** By what the user wants to do, whichever layer brings the tab. */
const GROUPS = {
  check: ['overview', 'emotion', 'humanity'],
  shape: ['setup', 'persona', 'history', 'tone', 'appearance'],
  knowledge: ['memory', 'skills', 'recognition'],
  data: ['workspaces', 'data'],
}

const TABS = [
  { id: 'overview', order: 10, component: OverviewTab },
  { id: 'setup', order: 20, component: SetupTab },
  { id: 'persona', order: 30, component: PersonaTab, styles },
  { id: 'history', order: 35, component: HistoryTab },
  { id: 'workspaces', order: 88, component: WorkspacesTab },
  { id: 'data', order: 90, component: DataTab },
] as const

/** The packages that may have brought this plugin, each of which has a page in dsh's list. */
const PACKAGES = ['dsh-persona-core', 'dsh-persona-core-settings']

export function apply(ctx: PageContext): void {
  addSection(ctx, { text: sectionText, groups: GROUPS, uncoveredTab: 'overview' })
  for (const tab of TABS) addTab(ctx, { ...tab, label: inEachLanguage(sectionText, (t) => t.tabs[tab.id]) })
  addPiece(ctx, {
    slots: ['conversation.input.dock'],
    id: 'persona-core.setup',
    personal: true,
    component: SetupOffer,
  })
  addChatPieces(ctx)
  for (const key of PACKAGES)
    addPiece(ctx, { slots: ['plugins.bundle.config'], id: key, component: PluginPage, options: { key } })
}

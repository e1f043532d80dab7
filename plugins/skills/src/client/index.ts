import { addTab, inEachLanguage, type PageContext } from '@persona-core/ui'
import { pageText } from '../languages/page-text.ts'
import { addChatPieces } from './chat-pieces.tsx'
import { SkillsTab } from './skills-tab.tsx'
import styles from './styles.css'

export { inject } from '@persona-core/ui'

export function apply(ctx: PageContext): void {
  const label = inEachLanguage(pageText, (text) => text.tab)
  addTab(ctx, { id: 'skills', order: 45, label, component: SkillsTab, styles })
  addChatPieces(ctx)
}

import { addTab, type PageContext } from '@persona-core/ui'
import { addChatPieces } from './chat-pieces.tsx'
import { SkillsTab } from './skills-tab.tsx'
import styles from './styles.css'

export { inject } from '@persona-core/ui'

export function apply(ctx: PageContext): void {
  const label = { en: 'Skills', ja: 'スキル', zh: '技能' }
  addTab(ctx, { id: 'skills', order: 45, label, component: SkillsTab, styles })
  addChatPieces(ctx)
}

import { addTab, type PageContext } from '@persona-core/ui'
import { addChatPieces } from './chat/pieces.tsx'
import { MemoryTab } from './memory-tab.tsx'
import styles from './tab.css'

export { inject } from '@persona-core/ui'

export function apply(ctx: PageContext): void {
  addTab(ctx, {
    id: 'memory',
    order: 40,
    label: { en: 'Memory', ja: '記憶', zh: '记忆' },
    component: MemoryTab,
    styles,
  })
  addChatPieces(ctx)
}

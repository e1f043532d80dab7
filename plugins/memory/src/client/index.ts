import { addTab, inEachLanguage, type PageContext } from '@persona-core/ui'
import { pageText } from '../languages/page-text.ts'
import { addChatPieces } from './chat/pieces.tsx'
import { MemoryTab } from './memory-tab.tsx'
import styles from './tab.css'

export { inject } from '@persona-core/ui'

export function apply(ctx: PageContext): void {
  addTab(ctx, {
    id: 'memory',
    order: 40,
    label: inEachLanguage(pageText, ({ tab }) => tab),
    component: MemoryTab,
    styles,
  })
  addChatPieces(ctx)
}

import { addTab, type PageContext } from '@persona-core/ui'
import { addChatPieces } from './chat-pieces.tsx'
import { HumanityTab } from './humanity-tab.tsx'

export { inject } from '@persona-core/ui'

export function apply(ctx: PageContext): void {
  const label = { en: 'Humanity', ja: '人間らしさ', zh: '人情味' }
  addTab(ctx, { id: 'humanity', order: 80, label, component: HumanityTab })
  addChatPieces(ctx)
}

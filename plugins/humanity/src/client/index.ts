import { addTab, inEachLanguage, type PageContext } from '@persona-core/ui'
import { pageText } from '../languages/page-text.ts'
import { addChatPieces } from './chat-pieces.tsx'
import { HumanityTab } from './humanity-tab.tsx'

export { inject } from '@persona-core/ui'

export function apply(ctx: PageContext): void {
  const label = inEachLanguage(pageText, (text) => text.tab)
  addTab(ctx, { id: 'humanity', order: 80, label, component: HumanityTab })
  addChatPieces(ctx)
}

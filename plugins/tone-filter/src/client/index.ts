import { addTab, inEachLanguage, type PageContext } from '@persona-core/ui'
import { pageText } from '../languages/page-text.ts'
import { addChatPieces } from './chat-pieces.tsx'
import styles from './tab.css'
import { ToneTab } from './tone-tab.tsx'

export { inject } from '@persona-core/ui'

export function apply(ctx: PageContext): void {
  addTab(ctx, {
    id: 'tone',
    order: 50,
    label: inEachLanguage(pageText, (text) => text.tab),
    component: ToneTab,
    styles,
  })
  addChatPieces(ctx)
}

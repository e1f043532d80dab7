import { addTab, type PageContext } from '@persona-core/ui'
import { addChatPieces } from './chat-pieces.tsx'
import styles from './tab.css'
import { ToneTab } from './tone-tab.tsx'

export { inject } from '@persona-core/ui'

export function apply(ctx: PageContext): void {
  addTab(ctx, {
    id: 'tone',
    order: 50,
    label: { en: 'Tone', ja: '口調', zh: '语气' },
    component: ToneTab,
    styles,
  })
  addChatPieces(ctx)
}

import { addTab, inEachLanguage, type PageContext } from '@persona-core/ui'
import { pageText } from '../languages/page-text.ts'
import { EmotionTab } from './emotion-tab.tsx'

export { inject } from '@persona-core/ui'

export function apply(ctx: PageContext): void {
  addTab(ctx, {
    id: 'emotion',
    order: 60,
    label: inEachLanguage(pageText, (text) => text.tab),
    component: EmotionTab,
  })
}

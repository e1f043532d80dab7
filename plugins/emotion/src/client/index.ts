import { addTab, type PageContext } from '@persona-core/ui'
import { EmotionTab } from './emotion-tab.tsx'

export { inject } from '@persona-core/ui'

export function apply(ctx: PageContext): void {
  addTab(ctx, {
    id: 'emotion',
    order: 60,
    label: { en: 'Emotion', ja: '感情', zh: '情绪' },
    component: EmotionTab,
  })
}

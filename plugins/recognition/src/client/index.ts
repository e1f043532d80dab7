import { addTab, inEachLanguage, type PageContext } from '@persona-core/ui'
import { pageText } from '../languages/page-text.ts'
import { reportDevice } from './device.ts'
import { RecognitionTab } from './recognition-tab.tsx'

export { inject } from '@persona-core/ui'

export function apply(ctx: PageContext): void {
  addTab(ctx, {
    id: 'recognition',
    order: 70,
    label: inEachLanguage(pageText, (text) => text.tab),
    component: RecognitionTab,
  })
  ctx.effect(reportDevice)
}

import { addTab, type PageContext } from '@persona-core/ui'
import { reportDevice } from './device.ts'
import { RecognitionTab } from './recognition-tab.tsx'

export { inject } from '@persona-core/ui'

export function apply(ctx: PageContext): void {
  addTab(ctx, {
    id: 'recognition',
    order: 70,
    label: { en: 'Recognition', ja: '認識', zh: '识别' },
    component: RecognitionTab,
  })
  ctx.effect(reportDevice)
}

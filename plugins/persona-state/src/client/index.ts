// The service's browser half. Every install has it, so it holds the frames into which the layers put their pieces.
import { addFoundation, addTab, inEachLanguage, type PageContext } from '@persona-core/ui'
import { appearanceText } from '../languages/appearance-text.ts'
import { AppearanceTab } from './appearance/tab.tsx'
import { addComposerPieces } from './composer/index.ts'
import { addPanel } from './frames/panel.tsx'
import { addReplyFrame } from './frames/reply.tsx'

export { inject } from '@persona-core/ui'

export function apply(ctx: PageContext): void {
  addFoundation(ctx)
  addComposerPieces(ctx)
  addReplyFrame(ctx)
  addPanel(ctx)
  const label = inEachLanguage(appearanceText, (t) => t.tab)
  addTab(ctx, { id: 'appearance', order: 55, label, component: AppearanceTab })
}

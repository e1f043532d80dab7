import { Surface } from './components/layout.tsx'
import { Announcer } from './components/status.tsx'
import type { PageContext } from './host.ts'
import { keepEscapeForComposition } from './input-guards.ts'
import { usePageFlag } from './page-state.ts'
import { addPiece } from './piece.tsx'
import content from './styles/content.css'
import controls from './styles/controls.css'
import page from './styles/page.css'

function FloatingAnnouncer() {
  if (usePageFlag('isChatCovered')) return null
  return (
    <Surface className="pc-floating">
      <Announcer />
    </Surface>
  )
}

/** What every tab and piece stands on. The service's browser half adds it, since every install has that one. */
export function addFoundation(ctx: PageContext): void {
  ctx.effect(keepEscapeForComposition)
  addPiece(ctx, {
    slots: ['shell.overlay'],
    id: 'persona-core.announcer',
    component: FloatingAnnouncer,
    styles: page + controls + content,
  })
}

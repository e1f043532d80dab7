import { addPiece, type PageContext } from '@persona-core/ui'
import { CommandAnswer } from './command-answer.tsx'
import { ComposerLight } from './light.tsx'
import { ComposerMark } from './mark.tsx'
import styles from './styles.css'

/** The mark, the light, and the answer to a command in an empty session. */
export function addComposerPieces(ctx: PageContext): void {
  addPiece(ctx, {
    slots: ['conversation.input.left', 'conversation.session.header.actions'],
    id: 'persona-core.mark',
    part: 'mark',
    component: ComposerMark,
    styles,
  })
  addPiece(ctx, {
    slots: ['conversation.input.overlay'],
    id: 'persona-core.light',
    part: 'light',
    component: ComposerLight,
  })
  addPiece(ctx, { slots: ['conversation.input.dock'], id: 'persona-core.answer', component: CommandAnswer })
}

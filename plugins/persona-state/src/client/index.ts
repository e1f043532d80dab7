// The service's browser half. Every install has it, so it holds the frames into which the layers put their pieces.
import { addFoundation, type PageContext } from '@persona-core/ui'

export { inject } from '@persona-core/ui'

export function apply(ctx: PageContext): void {
  addFoundation(ctx)
}

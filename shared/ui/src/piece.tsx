// What is drawn in dsh's own slots, outside the settings.
import type { ComponentType } from 'react'
import { client, connect } from './actions.ts'
import { useDiscreet } from './discreet.tsx'
import { addStyles, type PageContext } from './host.ts'

/** What the user can hide. The service keeps the choice, and has the same list. */
export type Part = 'mark' | 'picture' | 'mood' | 'light' | 'reply' | 'panel' | 'setup'

const { useQuery } = client<{ appearance: [object, { hidden: readonly Part[] }] }>()

/** False until the host has answered, so that a hidden part never flashes. */
export function useShown(part: Part | undefined): boolean {
  const hidden = useQuery('appearance').data?.hidden
  return !part || (hidden !== undefined && !hidden.includes(part))
}

export interface Piece<Props> {
  /** The best slot first. The piece is drawn in the first one that this dsh has. */
  readonly slots: readonly string[]
  /** Unique in the slot, among all plugins. */
  readonly id: string
  readonly order?: number
  /** It is left out while the user hides this part. */
  readonly part?: Part
  /** It is left out in discreet mode. */
  readonly personal?: boolean
  /** It gets the props of the slot. */
  readonly component: ComponentType<Props>
  /** The text of a style sheet, for what the shared components do not cover. */
  readonly styles?: string
  /** What else the slot wants to be told, such as a `key`, a `label` or the `children` that the piece declares. */
  readonly options?: object
}

export function addPiece<Props extends object>(ctx: PageContext, piece: Piece<Props>): void {
  const { slots, id, order = 0, part, personal, component: Component, styles, options } = piece
  connect(ctx.connection)
  if (styles) addStyles(ctx, styles)

  function Guarded(props: Props) {
    const isShown = useShown(part)
    const isDiscreet = useDiscreet()
    return isShown && !(personal && isDiscreet) ? <Component {...props} /> : null
  }

  // Slots are declared in any order, and come and go with the plugins that own them.
  const declared = new Set<string>()
  let placed: { slot: string; remove(): void } | undefined
  function place() {
    const slot = slots.find((name) => declared.has(name))
    if (slot === placed?.slot) return
    placed?.remove()
    placed = slot
      ? { slot, remove: ctx.slots.register({ ...options, name: slot, id, order }, Guarded) }
      : undefined
  }
  // Effects are undone last to first, so unloading never moves the piece to a worse slot on its way out.
  for (const slot of slots) {
    ctx.slots.inject(slot, () => {
      declared.add(slot)
      place()
      return () => {
        declared.delete(slot)
        place()
      }
    })
  }
}

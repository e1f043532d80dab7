// How a layer adds its part under a reply and to the sidebar's panel. The service's browser half draws the frames.
import type { ComponentType } from 'react'
import { connect } from './actions.ts'
import { addStyles, type PageContext } from './host.ts'

export const REPLY_SLOT = 'persona-core.reply'
export const PLACE_SLOT = 'persona-core.place'

/** The groups of the panel's Today, in their order. */
export const TODAY_GROUPS = ['waiting', 'due', 'threads', 'journal'] as const
export type TodayGroup = (typeof TODAY_GROUPS)[number]
export const todaySlot = (group: TodayGroup): string => `persona-core.today.${group}`

/** A workspace or a session of the panel. `name` is what the user calls it. */
export interface PlaceProps {
  readonly workspace: string
  readonly sessionId?: string
  readonly name: string
}

interface LayerPart<Props> {
  /** The layer's name, as it joined the service. */
  readonly layer: string
  readonly component: ComponentType<Props>
  readonly styles?: string
}

function addToSlot<Props>(ctx: PageContext, slot: string, { layer, component, styles }: LayerPart<Props>) {
  connect(ctx.connection)
  if (styles) addStyles(ctx, styles)
  ctx.slots.inject(slot, () => ctx.slots.register({ name: slot, id: layer, order: 0 }, component))
}

/** Draws what the layer's `annotateReplies` answers. `useSummary` gives the few words of the folded line. */
export function addReplyNote<Note>(
  ctx: PageContext,
  part: LayerPart<{ note: Note }> & { useSummary(note: Note): string },
): void {
  const { component: Details, useSummary } = part
  function NoteOrSummary({ note, folded }: { note: Note; folded: boolean }) {
    const summary = useSummary(note)
    return folded ? summary : <Details note={note} />
  }
  addToSlot(ctx, REPLY_SLOT, { ...part, component: NoteOrSummary })
}

/** The component draws a `List`. A group without an item is left out, and so is all of Today in discreet mode. */
export const addToToday = (ctx: PageContext, group: TodayGroup, part: LayerPart<object>): void =>
  addToSlot(ctx, todaySlot(group), part)

/** The component joins the row of each workspace and session. A child of class `pc-below-row` goes under it. */
export const addPlaceControl = (ctx: PageContext, part: LayerPart<PlaceProps>): void =>
  addToSlot(ctx, PLACE_SLOT, part)

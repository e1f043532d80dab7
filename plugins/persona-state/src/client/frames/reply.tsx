// The folded line under a reply. Each layer that has something to say draws its own words and details in it.
import { addPiece, type PageContext, REPLY_SLOT, Sheet, Surface } from '@persona-core/ui'
import { Fragment, useState } from 'react'
import { Fold, listSlots, NotebookIcon, type RenderSlot, useQuery, useText } from './parts.tsx'

interface ReplyProps {
  readonly sessionId: string
  readonly renderSlot: RenderSlot
}

interface NotesProps {
  readonly notes: Readonly<Record<string, unknown>>
  readonly renderSlot: RenderSlot
}

/** Every reply asks the same question, so a session costs one request however long it is. */
const useReplies = (session: string) => useQuery('replies', { session }).data ?? []

function Summary({ notes, renderSlot }: NotesProps) {
  return (
    <>
      <NotebookIcon size={14} />
      <span className="pc-reply-summary">
        {Object.entries(notes).map(([layer, note], index) => (
          <Fragment key={layer}>
            {index > 0 && ' · '}
            {renderSlot(REPLY_SLOT, { note, folded: true }, { only: layer })}
          </Fragment>
        ))}
      </span>
    </>
  )
}

function Details({ notes, renderSlot }: NotesProps) {
  return (
    <div className="pc-notes pc-stack">
      {Object.entries(notes).map(([layer, note]) => (
        <Fragment key={layer}>{renderSlot(REPLY_SLOT, { note, folded: false }, { only: layer })}</Fragment>
      ))}
    </div>
  )
}

function UnderReply({ sessionId, turn, renderSlot }: ReplyProps & { turn: { turn: number } }) {
  const notes = useReplies(sessionId).find((reply) => reply.turn === turn.turn)?.notes
  if (!notes) return null
  return (
    <Surface className="pc-reply">
      <Fold summary={<Summary notes={notes} renderSlot={renderSlot} />}>
        <Details notes={notes} renderSlot={renderSlot} />
      </Fold>
    </Surface>
  )
}

function AmongActions({ sessionId, messageId, renderSlot }: ReplyProps & { messageId: string }) {
  const t = useText()
  const [open, setOpen] = useState(false)
  const notes = useReplies(sessionId).find(({ messageIds }) => messageIds.includes(messageId))?.notes
  if (!notes && open) setOpen(false)
  if (!notes) return null
  return (
    <Surface className="pc-reply pc-reply-action">
      <button type="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Summary notes={notes} renderSlot={renderSlot} />
      </button>
      {open && (
        <Sheet title={t.aboutReply} onClose={() => setOpen(false)}>
          <Details notes={notes} renderSlot={renderSlot} />
        </Sheet>
      )}
    </Surface>
  )
}

export function addReplyFrame(ctx: PageContext): void {
  const frame = {
    id: 'persona-core.reply',
    order: 90,
    part: 'reply',
    personal: true,
    options: { children: listSlots(REPLY_SLOT) },
  } as const
  // dsh 0.1, known by its `api`, gives the place under a reply to one plugin only, and needs it for produced files.
  if ('api' in ctx.connection)
    addPiece(ctx, { ...frame, slots: ['conversation.chat.assistant-actions'], component: AmongActions })
  else addPiece(ctx, { ...frame, slots: ['conversation.chat.turnTail'], component: UnderReply })
}

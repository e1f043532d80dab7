// What the notes under a reply and the sidebar's panel have in common.
import { client, dictionary } from '@persona-core/ui'
import { type ReactNode, useState } from 'react'
import type { CoreActions, ReplyAndPanelActions } from '../../contract/index.ts'
import { inChatText } from '../../languages/in-chat-text.ts'

export const { useQuery, act } = client<CoreActions & ReplyAndPanelActions>()
export const useText = dictionary(inChatText)

export type RenderSlot = (slot: string, props: object, options?: { only: string }) => ReactNode

/** The `children` with which a frame declares the slots that the layers fill. */
export const listSlots = (...names: string[]) =>
  Object.fromEntries(names.map((name) => [name, { kind: 'list', scope: 'root' }]))

/** The host's icons have different names in each version. */
export function NotebookIcon({ size = 16 }: { size?: number }) {
  return (
    <svg viewBox="0 0 16 16" width={size} height={size} className="pc-notebook" aria-hidden="true">
      <rect x="2.6" y="1.6" width="10.8" height="12.8" rx="2.4" />
      <path d="M7.4 1.8v5.4l1.7-1.3 1.7 1.3V1.8M5.4 11.2h5.4" />
    </svg>
  )
}

/** A quiet line that unfolds. Its children exist only while it is open. */
export function Fold({ summary, children }: { summary: ReactNode; children: ReactNode }) {
  const [open, setOpen] = useState(false)
  return (
    <details className="pc-fold" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{summary}</summary>
      {open && children}
    </details>
  )
}

// The sidebar's panel: a page of its own in dsh 0.2, and a button at the sidebar's foot in 0.1.
import {
  addPiece,
  Empty,
  Notice,
  openSession,
  type PageContext,
  PLACE_SLOT,
  Section,
  Sheet,
  Surface,
  TODAY_GROUPS,
  todaySlot,
  useDiscreet,
  useShown,
} from '@persona-core/ui'
import { useEffect, useState } from 'react'
import styles from './frames.css'
import { listSlots, NotebookIcon, type RenderSlot, useQuery, useText } from './parts.tsx'
import { Places, type PlacesProps } from './places.tsx'

const PANEL_ID = 'persona-core.panel'
const PANEL_LIST = 'sidebar.panellist'

/** The style sheet hides each group without an item, and the empty state once there is any. */
function Today({ renderSlot }: { renderSlot: RenderSlot }) {
  const t = useText()
  const isDiscreet = useDiscreet()
  const isKnown = useQuery('switches').data !== undefined
  return (
    <Section title={t.today}>
      {isDiscreet && isKnown && <Notice>{t.todayHidden}</Notice>}
      {!isDiscreet && (
        <div className="pc-today pc-notes pc-stack">
          {TODAY_GROUPS.map((group) => (
            <div key={group} className="pc-today-group">
              <h4>{t.groups[group]}</h4>
              {renderSlot(todaySlot(group), {})}
            </div>
          ))}
          <Empty title={t.nothingToday}>{t.nothingTodayHint}</Empty>
        </div>
      )}
    </Section>
  )
}

function Contents(props: PlacesProps) {
  return (
    <div className="pc-sidebar-panel">
      <Today renderSlot={props.renderSlot} />
      <Places {...props} />
    </div>
  )
}

function Page(props: PlacesProps) {
  const t = useText()
  return (
    <Surface className="pc-panel-page">
      <h2>{t.panel}</h2>
      <Contents {...props} />
    </Surface>
  )
}

function FooterButton({ wide, ...props }: PlacesProps & { wide: boolean }) {
  const t = useText()
  const [open, setOpen] = useState(false)
  if (!useShown('panel')) return null

  function closeAndOpen(sessionId: string) {
    setOpen(false)
    props.onOpen(sessionId)
  }
  return (
    <Surface className={wide ? 'pc-panel-opener' : 'pc-panel-opener pc-rail'}>
      <button
        type="button"
        className="pc-panel-button"
        aria-label={t.panel}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <NotebookIcon size={wide ? 16 : 18} />
        {wide && t.panel}
      </button>
      {open && (
        <Sheet title={t.panel} onClose={() => setOpen(false)}>
          <Contents {...props} onOpen={closeAndOpen} />
        </Sheet>
      )}
    </Surface>
  )
}

export function addPanel(ctx: PageContext): void {
  const onOpen = (id: string) => openSession(ctx, id)

  function Panel({ wide, ...props }: Omit<PlacesProps, 'onOpen'> & { wide?: boolean }) {
    if (wide === undefined) return <Page {...props} onOpen={onOpen} />
    return <FooterButton {...props} wide={wide} onOpen={onOpen} />
  }

  /** dsh draws the sidebar's row itself, so the row can be hidden or translated only by registering it anew. */
  function SidebarRow() {
    const { panel } = useText()
    useEffect(() => {
      const row = { name: PANEL_LIST, id: PANEL_ID, order: 20, label: () => panel }
      return ctx.slots.inject(PANEL_LIST, () => ctx.slots.register(row, NotebookIcon)) as () => void
    }, [panel])
    return null
  }

  addPiece(ctx, {
    slots: ['main', 'sidebar.footer.action'],
    id: PANEL_ID,
    component: Panel,
    styles,
    options: { key: PANEL_ID, children: listSlots(PLACE_SLOT, ...TODAY_GROUPS.map(todaySlot)) },
  })
  addPiece(ctx, { slots: ['shell.overlay'], id: PANEL_ID, part: 'panel', component: SidebarRow })
}

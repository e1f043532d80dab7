import { Button, dictionary, Inline, onTabRequest, Sheet, Surface, useShown } from '@persona-core/ui'
import { useEffect, useState } from 'react'
import { sectionText } from '../languages/section-text.ts'
import { act, useQuery } from './api.ts'
import { SetupTab } from './setup/tab.tsx'

const useText = dictionary(sectionText)
const endOffer = () => act('appearance.set', { hide: ['setup'] })

interface DockProps {
  readonly sessionId: string
  useSession<T>(select: (session: { running: boolean }) => T): T
}

/** Offers the setup above the composer. No slot can open dsh's settings, so the setup opens in a sheet. */
export function SetupOffer(props: DockProps) {
  const t = useText()
  const isUnanswered = useShown('setup')
  const [isOpen, setOpen] = useState(false)
  // The setup ends by asking for the Overview.
  useEffect(() => onTabRequest(() => setOpen(false)), [])

  if (isOpen) {
    return (
      <Sheet title={t.setUp} onClose={() => setOpen(false)}>
        <SetupTab />
      </Sheet>
    )
  }
  return isUnanswered && <Offer {...props} onAccept={() => setOpen(true)} />
}

function Offer({ sessionId, useSession, onAccept }: DockProps & { onAccept(): void }) {
  const t = useText()
  const file = useQuery('persona.read').data
  const mark = useQuery('mark', { session: sessionId }).data
  const isOffered = file?.untouched === true && mark?.off === null
  const isWorking = useSession(({ running }) => running)

  // Whoever gets to work past the offer has declined it. Should this fail, the offer is only made again.
  useEffect(() => {
    if (isOffered && isWorking) endOffer().catch(() => {})
  }, [isOffered, isWorking])

  if (!isOffered) return null
  return (
    <Surface className="pc-dock">
      <div className="pc-split">
        <div>{t.offer(mark.name ?? '')}</div>
        <Inline>
          <Button small variant="ghost" onClick={endOffer}>
            {t.decline}
          </Button>
          <Button small variant="primary" onClick={() => endOffer().then(onAccept)}>
            {t.setUp}
          </Button>
        </Inline>
      </div>
    </Surface>
  )
}

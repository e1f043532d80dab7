import type { ReactNode } from 'react'
import { useEffect, useSyncExternalStore } from 'react'
import { client, refresh } from './actions.ts'
import { Button } from './components/buttons.tsx'
import { Loaded, Notice } from './components/status.tsx'
import { pageState } from './page-state.ts'
import { signal } from './signal.ts'
import { useWords } from './words.ts'

const { useQuery } = client<{ switches: [object, { discreet: object | null }] }>()
const revealing = signal('reveal')

function setRevealed(revealed: boolean): void {
  if (pageState.revealed === revealed) return
  pageState.revealed = revealed
  revealing.send()
}

function reveal(): void {
  setRevealed(true)
  refresh()
}

/** Draws its children only outside discreet mode, or once the user has asked to see them. */
export function Personal({ children }: { children: ReactNode }) {
  const t = useWords()
  const switches = useQuery('switches')
  const isDiscreet = Boolean(switches.data?.discreet)
  const revealed = useSyncExternalStore(revealing.listen, () => pageState.revealed)
  // A reveal is for what is on screen now. It ends with a change of tab, and with this spell of discreet mode.
  useEffect(() => (isDiscreet ? () => setRevealed(false) : undefined), [isDiscreet])

  // The children report a lost connection themselves, so only a failure to find out is reported here.
  if (!switches.data) return <Loaded query={switches}>{() => null}</Loaded>
  const toggle = (
    <Button small onClick={revealed ? () => setRevealed(false) : reveal}>
      {revealed ? t.hide : t.reveal}
    </Button>
  )
  return (
    <>
      {isDiscreet && <Notice actions={toggle}>{revealed ? t.revealed : t.hidden}</Notice>}
      {(!isDiscreet || revealed) && children}
    </>
  )
}

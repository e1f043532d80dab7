import type { ReactNode } from 'react'
import { useEffect } from 'react'
import { client, refresh } from './actions.ts'
import { Button } from './components/buttons.tsx'
import { Loaded, Notice } from './components/status.tsx'
import { setPageFlag, usePageFlag } from './page-state.ts'
import { useWords } from './words.ts'

const { useQuery } = client<{ switches: [object, { discreet: object | null }] }>()

const setRevealed = (revealed: boolean) => setPageFlag('revealed', revealed)

function reveal(): void {
  setRevealed(true)
  refresh()
}

/** For the chat, where nothing can be revealed. It is true until the host has said otherwise. */
export function useDiscreet(): boolean {
  return useQuery('switches').data?.discreet !== null
}

/** Draws its children only outside discreet mode, or once the user has asked to see them. */
export function Personal({ children }: { children: ReactNode }) {
  const t = useWords()
  const switches = useQuery('switches')
  const isDiscreet = Boolean(switches.data?.discreet)
  const revealed = usePageFlag('revealed')
  // A reveal is for what is on screen now. It ends with a change of tab, and with this spell of discreet mode.
  useEffect(() => (isDiscreet ? () => setRevealed(false) : undefined), [isDiscreet])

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

import { type CSSProperties, type ReactNode, useEffect, useId, useRef, useState } from 'react'
import { ignoreRestOfDoubleClick } from '../input-guards.ts'
import { Surface } from './layout.tsx'

const WIDTH = 320
/** From its button, and from the edges of the window. */
const MARGIN = 8

interface PopoverButtonProps {
  readonly className: string
  /** The accessible name of the button and of what it opens. */
  readonly label: string
  readonly face: ReactNode
  /** Mounted only while it is open. */
  readonly children: ReactNode
}

/** On the side of the button that has more room. */
function placeBeside(button: DOMRect): CSSProperties {
  const width = Math.min(WIDTH, innerWidth - 2 * MARGIN)
  const left = Math.max(MARGIN, Math.min(button.left, innerWidth - width - MARGIN))
  const [above, below] = [button.top, innerHeight - button.bottom]
  const side = above > below ? { bottom: innerHeight - button.top + MARGIN } : { top: button.bottom + MARGIN }
  return { ...side, left, width, maxHeight: Math.max(above, below) - 2 * MARGIN }
}

/** The browser's own popover, which no container clips, and which closes on Escape or a click elsewhere. */
export function PopoverButton({ className, label, face, children }: PopoverButtonProps) {
  const id = useId()
  const button = useRef<HTMLButtonElement>(null)
  const popover = useRef<HTMLDivElement>(null)
  const [place, setPlace] = useState<CSSProperties>()

  useEffect(() => {
    const element = popover.current
    if (!element || !button.current) return
    // React 18 knows neither these attributes nor the event.
    element.popover = 'auto'
    button.current.popoverTargetElement = element
    const measure = () => button.current && setPlace(placeBeside(button.current.getBoundingClientRect()))
    const onToggle = (event: Event) =>
      (event as ToggleEvent).newState === 'open' ? measure() : setPlace(undefined)
    const onResize = () => element.matches(':popover-open') && measure()
    element.addEventListener('beforetoggle', onToggle)
    addEventListener('resize', onResize)
    return () => {
      element.removeEventListener('beforetoggle', onToggle)
      removeEventListener('resize', onResize)
    }
  }, [])

  return (
    <>
      <button
        ref={button}
        type="button"
        className={className}
        aria-label={label}
        aria-haspopup="dialog"
        aria-expanded={place !== undefined}
        aria-controls={id}
        onClick={ignoreRestOfDoubleClick}
      >
        {face}
      </button>
      <div ref={popover} id={id} className="pc-popover" role="dialog" aria-label={label} style={place}>
        {place && <Surface>{children}</Surface>}
      </div>
    </>
  )
}

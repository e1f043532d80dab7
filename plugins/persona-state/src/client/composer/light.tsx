import { type CSSProperties, useLayoutEffect, useRef, useState } from 'react'
import { PRESET_COLOURS } from '../../appearance/options.ts'
import type { Light, Mood } from '../../contract/index.ts'
import { useQuery } from '../api.ts'
import { type ComposerProps, useMark } from './use-mark.ts'

const presets: Readonly<Record<string, string>> = PRESET_COLOURS

/** Without the emotion layer, and in discreet mode, she has no mood to take a colour from. */
export function colourOf({ colour }: Light, mood: Mood | undefined): string {
  return colour === 'mood' ? (mood?.colour ?? PRESET_COLOURS.blue) : (presets[colour] ?? colour)
}

/** Runs along the edge of its positioned parent, unless `style` places it. */
export function Ring({ light, mood, style }: { light: Light; mood?: Mood; style?: CSSProperties }) {
  return (
    <div
      className="pc-light"
      data-speed={light.speed}
      data-width={light.width}
      style={{ ...style, color: colourOf(light, mood) }}
    />
  )
}

export function ComposerLight(props: ComposerProps) {
  const isReplying = props.useSession(({ running }) => running)
  const { mark } = useMark(props)
  const light = useQuery('appearance').data?.light
  if (!isReplying || !light || !mark || mark.off) return null
  return <RingOnCard light={light} mood={mark.mood} />
}

/** The slot is a line at the top of the composer's card. The card is measured, and never changed. */
function RingOnCard(props: { light: Light; mood?: Mood }) {
  const anchor = useRef<HTMLDivElement>(null)
  const [box, setBox] = useState<CSSProperties>()

  useLayoutEffect(() => {
    const card = anchor.current?.closest('[data-composer-card]')
    if (!card) return
    const observer = new ResizeObserver(() => {
      const { width, height } = card.getBoundingClientRect()
      const { borderRadius } = getComputedStyle(card)
      setBox({ top: -card.clientTop, left: -card.clientLeft, width, height, borderRadius })
    })
    observer.observe(card)
    return () => observer.disconnect()
  }, [])

  return <div ref={anchor}>{box && <Ring {...props} style={box} />}</div>
}

import { Button, Choice, dictionary, Form, Inline, Row, Select, TextField } from '@persona-core/ui'
import { useState } from 'react'
import { hexColour } from '../../appearance/options.ts'
import type { Light } from '../../contract/index.ts'
import { appearanceText } from '../../languages/appearance-text.ts'
import { act, useQuery } from '../api.ts'
import { colourOf, Ring } from '../composer/light.tsx'

const useText = dictionary(appearanceText)
const setLight = (light: Partial<Light>) => act('appearance.set', { light })

export function LightOptions({ light }: { light: Light }) {
  const t = useText()
  const mood = useQuery('mark', { session: '' }).data?.mood
  const [typed, setTyped] = useState<string>()
  const isCustom = light.colour.startsWith('#')
  const typedColour = typed === undefined ? undefined : hexColour(typed)

  async function saveColour(colour: string) {
    await setLight({ colour })
    setTyped(undefined)
  }

  return (
    <>
      <div className="pc-light-sample">
        {t.sample}
        <Ring light={{ ...light, colour: typedColour ?? light.colour }} mood={mood} />
      </div>
      <Row title={t.colour}>
        <Select
          label={t.colour}
          value={isCustom ? 'custom' : light.colour}
          options={t.colours as Record<string, string>}
          onChange={(colour) => saveColour(colour === 'custom' ? colourOf(light, mood) : colour)}
        />
      </Row>
      {isCustom && (
        <Form onSubmit={() => typedColour && saveColour(typedColour)}>
          <Inline>
            <TextField
              code
              label={t.hex}
              value={typed ?? light.colour}
              error={typed !== undefined && !typedColour ? t.badHex : undefined}
              onChange={setTyped}
            />
            <Button disabled={!typedColour}>{t.saveColour}</Button>
          </Inline>
        </Form>
      )}
      <Row title={t.speed}>
        <Choice
          label={t.speed}
          value={light.speed}
          options={t.speeds}
          onChange={(speed) => setLight({ speed })}
        />
      </Row>
      <Row title={t.width}>
        <Choice
          label={t.width}
          value={light.width}
          options={t.widths}
          onChange={(width) => setLight({ width })}
        />
      </Row>
    </>
  )
}

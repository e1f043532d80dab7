import { Code, Disclosure, Hint, Loaded, Section, Tag } from '@persona-core/ui'
import { useQuery } from '../api.ts'
import { useText } from './text.ts'

export function Layers({ running }: { running: readonly string[] }) {
  const t = useText()
  return (
    <Section title={t.layers} description={t.layersHint}>
      <Loaded query={useQuery('rows')}>
        {(rows) =>
          rows.map(({ id, layer, disabled }) => {
            const purpose = disabled ? t.toSwitchOn : t.toSwitchOff
            const state = running.includes(layer) ? (
              <Tag tone="success">{t.layerOn}</Tag>
            ) : (
              <Tag tone={disabled ? undefined : 'error'}>{disabled ? t.layerOff : t.layerFailed}</Tag>
            )
            return (
              <Disclosure key={id} title={layer} description={state}>
                <Hint>{purpose}</Hint>
                <Code label={purpose}>{`- id: ${id}\n  disabled: ${!disabled}`}</Code>
              </Disclosure>
            )
          })
        }
      </Loaded>
    </Section>
  )
}

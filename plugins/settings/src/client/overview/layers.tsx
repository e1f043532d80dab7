import { Choice, Code, Disclosure, Hint, Inline, Loaded, Section, Tag } from '@persona-core/ui'
import { useState } from 'react'
import type { Row } from '../../rows.ts'
import { useQuery } from '../api.ts'
import { useText } from './text.ts'

export function Layers({ running }: { running: readonly string[] }) {
  const t = useText()

  function stateOf({ layer, disabled }: Row) {
    if (running.includes(layer)) return ['success', t.layerOn] as const
    return disabled ? ([undefined, t.layerOff] as const) : (['error', t.layerFailed] as const)
  }

  return (
    <Section title={t.layers}>
      <Loaded query={useQuery('rows')}>
        {(rows) => (
          <>
            <Inline>
              {rows.map((row) => {
                const [tone, state] = stateOf(row)
                return <Tag key={row.id} tone={tone}>{`${row.layer} · ${state}`}</Tag>
              })}
            </Inline>
            <PatchLines rows={rows} />
          </>
        )}
      </Loaded>
    </Section>
  )
}

function PatchLines({ rows }: { rows: readonly Row[] }) {
  const t = useText()
  const [wanted, setWanted] = useState<string>()
  const row = rows.find(({ id }) => id === wanted) ?? rows[0]
  if (!row) return null
  const purpose = row.disabled ? t.toSwitchOn : t.toSwitchOff
  return (
    <Disclosure title={t.switchLayer}>
      <Hint>{t.layersHint}</Hint>
      <Choice
        label={t.layers}
        value={row.id}
        options={Object.fromEntries(rows.map(({ id, layer }) => [id, layer]))}
        onChange={setWanted}
      />
      <Code label={purpose}>{`# ${purpose}\n- id: ${row.id}\n  disabled: ${!row.disabled}`}</Code>
    </Disclosure>
  )
}

import { Disclosure, Hint, Loaded, Notice, Section } from '@persona-core/ui'
import { useQuery } from '../api.ts'
import { Layers } from './layers.tsx'
import { Switches } from './switches.tsx'
import { useText } from './text.ts'
import { Today, Trends } from './today.tsx'
import { Tokens } from './tokens.tsx'

export function OverviewTab() {
  const t = useText()
  const doctor = useQuery('doctor')
  return (
    <Loaded query={useQuery('status')}>
      {(status) => (
        <>
          <Today status={status} />
          <Trends />
          <Switches status={status} />
          <Section title={t.health} description={status.warnings.length === 0 && t.healthy}>
            {status.warnings.map((warning) => (
              <Notice key={warning} tone="warning">
                {warning}
              </Notice>
            ))}
            <Loaded query={doctor}>
              {({ host, notes }) => (
                <Disclosure title={t.details} description={`dsh ${host}`}>
                  {notes.map((note) => (
                    <Hint key={note}>{note}</Hint>
                  ))}
                </Disclosure>
              )}
            </Loaded>
          </Section>
          <Tokens />
          <Layers running={status.layers} />
        </>
      )}
    </Loaded>
  )
}

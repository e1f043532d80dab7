import { Button, Disclosure, Hint, Loaded, Notice, Personal, Section, showTab } from '@persona-core/ui'
import type { Status } from 'dsh-persona-core-state'
import { useQuery } from '../api.ts'
import { Layers } from './layers.tsx'
import { Switches } from './switches.tsx'
import { useText } from './text.ts'
import { Today, Trends } from './today.tsx'
import { Tokens } from './tokens.tsx'

export function OverviewTab() {
  return (
    <Loaded query={useQuery('status')}>
      {(status) => (
        <>
          <Personal>
            <Relationship status={status} />
          </Personal>
          <Switches status={status} />
          {!status.discreet && <Health status={status} />}
          <Tokens />
          <Layers running={status.layers} />
        </>
      )}
    </Loaded>
  )
}

function Relationship({ status }: { status: Status }) {
  const t = useText()
  const file = useQuery('persona.read').data
  const proposals = useQuery('proposal.list').data?.length ?? 0
  return (
    <>
      {file?.untouched && (
        <Notice
          actions={
            <Button small variant="primary" onClick={() => showTab('setup')}>
              {t.setUp}
            </Button>
          }
        >
          {t.untouched}
        </Notice>
      )}
      {proposals > 0 && (
        <Notice
          tone="warning"
          actions={
            <Button small onClick={() => showTab('history')}>
              {t.review}
            </Button>
          }
        >
          {t.proposals(proposals)}
        </Notice>
      )}
      <Today status={status} persona={file?.inUse} />
      <Trends />
    </>
  )
}

/** A warning may name a folder, or quote a line of one of her files. */
function Health({ status }: { status: Status }) {
  const t = useText()
  const doctor = useQuery('doctor')
  return (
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
  )
}

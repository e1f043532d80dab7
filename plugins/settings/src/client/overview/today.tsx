import { Chart, Empty, Loaded, Meter, Row, Section, Tag, Time } from '@persona-core/ui'
import type { Persona, Standing, Status } from 'dsh-persona-core-state'
import { useQuery } from '../api.ts'
import { Portrait } from '../setup/portrait.tsx'
import { useText } from './text.ts'

export function Today({ status, persona }: { status: Status; persona: Persona | undefined }) {
  const t = useText()
  const { closeness = 0, trust = 0, stageName, since }: Partial<Standing> = status.relationship

  return (
    <Section
      title={status.name}
      description={
        since ? (
          <>
            {t.since} <Time at={since} dateOnly />
          </>
        ) : (
          t.strangers
        )
      }
      actions={
        <>
          {status.off && <Tag tone="warning">{t.off}</Tag>}
          {stageName && <Tag tone="info">{stageName}</Tag>}
        </>
      }
    >
      {persona && <Portrait persona={persona} />}
      <Row title={t.closeness}>
        <Meter label={t.closeness} value={closeness} />
      </Row>
      <Row title={t.trust}>
        <Meter label={t.trust} value={trust} />
      </Row>
    </Section>
  )
}

export function Trends() {
  const t = useText()
  return (
    <Section title={t.overTime}>
      <Loaded query={useQuery('trends')}>
        {(trends) => {
          const series = trends
            .filter(({ points }) => points.length > 0)
            .map(({ name, points }) => ({ label: t.series[name] ?? name, points }))
          if (series.length === 0) return <Empty title={t.noTrend}>{t.noTrendHint}</Empty>
          const signed = series.some(({ points }) => points.some(({ value }) => value < 0))
          return <Chart label={t.overTime} series={series} min={signed ? -1 : 0} />
        }}
      </Loaded>
    </Section>
  )
}

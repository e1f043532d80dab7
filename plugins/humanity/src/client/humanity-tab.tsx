import { client, Inline, Loaded, Row, Section, Tag, Time, useLanguage } from '@persona-core/ui'
import type { HumanityActions, Overview } from '../overview.ts'
import { Anniversaries } from './anniversaries.tsx'
import { useText } from './text.ts'

const { useQuery } = client<HumanityActions>()

function SenseOfTime({ now, timeZone, partOfDay, season, temper, lastTalkAt }: Overview) {
  const t = useText()
  const today = new Date(now).toLocaleDateString(useLanguage(), { timeZone, dateStyle: 'full' })
  return (
    <Section title={t.title} description={t.zone(timeZone)}>
      <Row title={t.now} description={today}>
        <Inline>
          <Tag>{t[partOfDay]}</Tag>
          {season && <Tag>{t[season]}</Tag>}
        </Inline>
      </Row>
      <Row title={t.temper} description={t[temper]} />
      <Row title={t.lastTalk} description={t.lastTalkHint}>
        {lastTalkAt === null ? t.never : <Time at={lastTalkAt} />}
      </Row>
    </Section>
  )
}

export function HumanityTab() {
  return (
    <Loaded query={useQuery('humanity.state')}>
      {(overview) => (
        <>
          <SenseOfTime {...overview} />
          <Anniversaries {...overview} />
        </>
      )}
    </Loaded>
  )
}

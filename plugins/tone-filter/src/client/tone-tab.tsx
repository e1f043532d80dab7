import { Chart, Empty, Hint, Loaded, Notice, Section } from '@persona-core/ui'
import type { Overview } from '../action-types.ts'
import { useQuery } from './api.ts'
import { Learned } from './learned.tsx'
import { Rewrites } from './rewrites.tsx'
import { Tester } from './tester.tsx'
import { useText } from './text.ts'

export function ToneTab() {
  return (
    <Loaded query={useQuery('tone.overview')}>
      {(overview) => (
        <>
          <Tester modes={overview.modes} />
          <Learned rules={overview.learned} />
          <Scores {...overview} />
          <Rewrites {...overview} />
        </>
      )}
    </Loaded>
  )
}

function Scores({ scores, threshold, rewrite }: Overview) {
  const t = useText()
  const series = [
    { label: t.score, points: scores },
    { label: t.threshold, points: scores.map(({ at }) => ({ at, value: threshold })) },
  ]
  return (
    <Section title={t.drift} description={t.driftAbout}>
      {scores.length < 2 ? (
        <Empty title={t.noScores}>{t.noScoresHint}</Empty>
      ) : (
        <Chart label={t.drift} series={series} min={0} max={1} />
      )}
      {rewrite ? <Notice tone="warning">{t.modelOn}</Notice> : <Hint>{t.modelOff}</Hint>}
    </Section>
  )
}

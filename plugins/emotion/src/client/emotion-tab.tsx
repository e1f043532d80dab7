import {
  announce,
  Chart,
  ConfirmButton,
  client,
  Empty,
  Hint,
  Item,
  List,
  Loaded,
  Meter,
  Notice,
  Row,
  Section,
  Time,
} from '@persona-core/ui'
import type { CoreActions } from 'dsh-persona-core-state'
import type { EmotionActions, MovingMessage, Summary } from '../summary.ts'
import { useText } from './text.ts'

const { useQuery, act } = client<EmotionActions & Pick<CoreActions, 'trends'>>()

function Feelings({ summary }: { summary: Summary }) {
  const t = useText()
  const { mood, hurt, coldness, spirits, wound, cause, forgiving, lifted } = summary
  const reset = (
    <ConfirmButton
      small
      title={t.resetTitle}
      message={t.resetMessage}
      onConfirm={() => act('emotion.reset').then(() => announce(t.resetDone))}
    >
      {t.reset}
    </ConfirmButton>
  )
  return (
    <Section title={t.title} description={t.promise} actions={reset}>
      {lifted && <Notice>{t[`lifted.${lifted}`]}</Notice>}
      <Row title={t.mood} description={t[`spirits.${spirits}`]}>
        <Meter label={t.mood} value={mood} min={-1} />
      </Row>
      <Row title={t.hurt} description={t[`wound.${wound}`]}>
        <Meter label={t.hurt} value={hurt} />
      </Row>
      <Row title={t.coldness} description={t[`coldness.${coldness}`]}>
        <Meter label={t.coldness} value={coldness} max={4} />
      </Row>
      {cause && <Hint>{forgiving ? t.forgiving : t[`cause.${cause}`]}</Hint>}
    </Section>
  )
}

function MovedBy({ messages }: { messages: readonly MovingMessage[] }) {
  const t = useText()
  return (
    <Section title={t.movedBy} description={t.movedByHint}>
      {messages.length === 0 ? (
        <Hint>{t.nothingMoved}</Hint>
      ) : (
        <List label={t.movedBy}>
          {messages.map(({ id, at, verdict, judge }) => (
            <Item
              key={id}
              meta={
                <>
                  <Time at={at} /> · {t[`judge.${judge}`]}
                </>
              }
              actions={
                // It asks first, since the second half of a double click would land on the next row.
                <ConfirmButton
                  small
                  title={t.undoTitle}
                  message={t.undoMessage}
                  onConfirm={() => act('emotion.undo', { id }).then(() => announce(t.undone))}
                >
                  {t.undo}
                </ConfirmButton>
              }
            >
              {t[`verdict.${verdict}`]}
            </Item>
          ))}
        </List>
      )}
    </Section>
  )
}

function History() {
  const t = useText()
  return (
    <Section title={t.history}>
      <Loaded query={useQuery('trends')}>
        {(trends) => {
          const points = trends.find(({ name }) => name === 'mood')?.points ?? []
          if (points.length < 2) return <Empty title={t.noHistory}>{t.noHistoryHint}</Empty>
          return <Chart label={t.history} series={[{ label: t.mood, points }]} min={-1} max={1} />
        }}
      </Loaded>
    </Section>
  )
}

export function EmotionTab() {
  const t = useText()
  return (
    <>
      <Loaded query={useQuery('emotion.state')}>
        {(explanation) => (
          <>
            <Feelings summary={explanation} />
            <MovedBy messages={explanation.movedBy} />
          </>
        )}
      </Loaded>
      <History />
      <Section title={t.causes}>
        <Row title={t.hurts} description={t.hurtsText} />
        <Row title={t.harmless} description={t.harmlessText} />
        <Row title={t.heals} description={t.healsText} />
      </Section>
    </>
  )
}

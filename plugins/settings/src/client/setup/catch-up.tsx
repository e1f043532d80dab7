// The offer to learn from the sessions before her installation, and the progress of that.
import {
  Button,
  dictionary,
  Empty,
  Hint,
  Inline,
  Loaded,
  Meter,
  Notice,
  Row,
  Section,
  SelectField,
  Switch,
  Tag,
  useDraft,
} from '@persona-core/ui'
import type { CatchUpPreview, CatchUpProgress } from 'dsh-persona-core-state'
import { catchUpText } from '../../languages/catch-up-text.ts'
import { act, ask, useQuery } from '../api.ts'

const useText = dictionary(catchUpText)

type Period = keyof typeof catchUpText.en.periods

interface Offer {
  readonly period: Period
  readonly preview: CatchUpPreview
}

const isUnderWay = (progress: CatchUpProgress | null) =>
  progress !== null && progress.state !== 'stopped' && progress.state !== 'finished'

export function CatchUp() {
  const t = useText()
  const [offer, setOffer] = useDraft<Offer | undefined>('catch-up/offer', undefined)
  // Reading every log takes a while, so it waits for the button and is no query.
  const look = async (period: Period) =>
    setOffer({ period, preview: await ask('catch-up.preview', { period }) })

  return (
    <Section title={t.title} description={t.hint}>
      <Loaded query={useQuery('catch-up.progress')}>
        {(progress) => (
          <>
            {progress && <Progress progress={progress} />}
            {!isUnderWay(progress) &&
              (offer ? (
                <Choices offer={offer} onPeriod={look} onClose={() => setOffer(undefined)} />
              ) : (
                <Inline>
                  <Button onClick={() => look('all')}>{t.look}</Button>
                </Inline>
              ))}
          </>
        )}
      </Loaded>
    </Section>
  )
}

function Progress({ progress }: { progress: CatchUpProgress }) {
  const t = useText()
  const stop = (
    <Button small onClick={() => act('catch-up.stop')}>
      {t.stop}
    </Button>
  )
  return (
    <div role="status">
      <Notice tone={progress.state === 'failing' ? 'warning' : 'info'} actions={isUnderWay(progress) && stop}>
        {progress.summary}
      </Notice>
      {isUnderWay(progress) && <Meter label={t.title} value={progress.turnsRead} max={progress.turns} />}
    </div>
  )
}

interface ChoicesProps {
  readonly offer: Offer
  onPeriod(period: Period): unknown
  onClose(): void
}

function Choices({ offer: { period, preview }, onPeriod, onClose }: ChoicesProps) {
  const t = useText()
  const [leftOut, setLeftOut] = useDraft<readonly string[]>('catch-up/left-out', [])
  const paths = preview.workspaces.map(({ path }) => path)
  const taken = preview.workspaces.filter(({ path }) => !leftOut.includes(path))
  const total = (figure: 'sessions' | 'tokens') => taken.reduce((sum, row) => sum + row[figure], 0)

  async function start() {
    await act('catch-up.start', { period, except: leftOut.filter((path) => paths.includes(path)) })
    onClose()
  }

  return (
    <>
      <SelectField label={t.period} value={period} options={t.periods} onChange={onPeriod} />
      {paths.length === 0 && <Empty title={t.nothing}>{t.nothingHint}</Empty>}
      {preview.workspaces.map(({ path, confidential, sessions, tokens }) => (
        <Row key={path} title={path} description={t.size(sessions, tokens)}>
          {confidential && <Tag>{t.confidential}</Tag>}
          <Switch
            label={path}
            checked={!leftOut.includes(path)}
            onChange={(on) => setLeftOut(on ? leftOut.filter((other) => other !== path) : [...leftOut, path])}
          />
        </Row>
      ))}
      {preview.unreadable > 0 && <Hint>{t.unreadable(preview.unreadable)}</Hint>}
      {taken.length > 0 && (
        <Notice>{t.total(t.size(total('sessions'), total('tokens')), preview.models.join(', '))}</Notice>
      )}
      <Inline>
        <Button variant="primary" disabled={taken.length === 0} onClick={start}>
          {t.start}
        </Button>
        <Button onClick={onClose}>{t.notNow}</Button>
      </Inline>
    </>
  )
}

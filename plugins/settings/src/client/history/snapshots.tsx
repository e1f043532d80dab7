import {
  announce,
  Button,
  ConfirmButton,
  Form,
  Inline,
  Loaded,
  Row,
  Section,
  TextField,
  Time,
  useDraft,
} from '@persona-core/ui'
import { act, useQuery } from '../api.ts'
import { useText } from './text.ts'

export function Snapshots() {
  const t = useText()
  const [typed, setTyped] = useDraft('snapshot', '')

  async function take() {
    await act('snapshot.save', { name: typed })
    setTyped('')
  }

  async function restore(name: string) {
    await act('snapshot.restore', { name })
    announce(t.restored(name))
  }

  return (
    <Section title={t.snapshots} description={t.snapshotsHint}>
      <Form onSubmit={take}>
        <Inline>
          <TextField label={t.snapshotName} value={typed} onChange={setTyped} />
          <Button disabled={!typed.trim()}>{t.take}</Button>
        </Inline>
      </Form>
      <Loaded query={useQuery('snapshot.list')}>
        {(snapshots) =>
          snapshots.map(({ name, at }) => (
            <Row key={name} title={name} description={<Time at={at} />}>
              <Button small label={`${t.restore}: ${name}`} onClick={() => restore(name)}>
                {t.restore}
              </Button>
              <ConfirmButton
                small
                variant="danger"
                label={`${t.remove}: ${name}`}
                title={t.removeTitle}
                message={t.removeWarning(name)}
                onConfirm={() => act('snapshot.delete', { name })}
              >
                {t.remove}
              </ConfirmButton>
            </Row>
          ))
        }
      </Loaded>
    </Section>
  )
}

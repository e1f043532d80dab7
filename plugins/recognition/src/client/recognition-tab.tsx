import {
  announce,
  Button,
  ConfirmButton,
  client,
  Empty,
  Hint,
  Inline,
  Item,
  List,
  Loaded,
  Notice,
  Row,
  Section,
  Tag,
  useLanguage,
} from '@persona-core/ui'
import { languageNamesIn } from '../language-names.ts'
import type { Device, Overview, RecognitionActions } from '../overview.ts'
import { useText } from './text.ts'

const { useQuery, act } = client<RecognitionActions>()

const TONES = { usual: 'success', unsure: 'warning', stranger: 'error' } as const
const EVENTS = ['unsure', 'stranger', 'overrides', 'remembered', 'recovered'] as const

function Reset({ device }: { device?: Device }) {
  const t = useText()
  const title = device ? t.resetDevice(t[device]) : t.resetAll
  return (
    <ConfirmButton
      small
      label={title}
      title={title}
      message={t.resetMessage}
      onConfirm={() => act('recognition.reset', { device }).then(() => announce(t.resetDone))}
    >
      {device ? t.reset : t.resetAll}
    </ConfirmButton>
  )
}

function Now({ enabled, state, device, profiles }: Overview) {
  const t = useText()
  const doubted = profiles.some((profile) => profile.state !== 'usual')
  return (
    <Section title={t.title} description={t.intro}>
      {enabled ? (
        <Row title={`${t[device]}: ${t[`state.${state}`]}`} description={t[`means.${state}`]}>
          <Button
            variant={doubted ? 'primary' : undefined}
            onClick={() => act('recognition.me').then(() => announce(t.itsMeDone))}
          >
            {t.itsMe}
          </Button>
        </Row>
      ) : (
        <Notice>{t.disabled}</Notice>
      )}
    </Section>
  )
}

function Profiles({ profiles, needed }: Overview) {
  const t = useText()
  const nameOf = languageNamesIn(useLanguage())
  return (
    <Section title={t.profiles} description={t.privacy} actions={profiles.length > 0 && <Reset />}>
      {profiles.length === 0 && <Empty title={t.noProfile}>{t.noProfileHint(needed)}</Empty>}
      <List label={t.profiles}>
        {profiles.map(({ device, state, languages }) => (
          <Item
            key={device}
            actions={<Reset device={device} />}
            meta={languages
              .map(({ language, messages }) =>
                messages < needed
                  ? t.learning(nameOf(language), messages, needed)
                  : t.learned(nameOf(language), messages),
              )
              .join(' · ')}
          >
            <Inline>
              {t[device]}
              <Tag tone={TONES[state]}>{t[`state.${state}`]}</Tag>
            </Inline>
          </Item>
        ))}
      </List>
    </Section>
  )
}

function Counts({ counts, sensitivity }: Overview) {
  const t = useText()
  return (
    <Section title={t.record}>
      {EVENTS.map((event) => (
        <Row key={event} title={t[`count.${event}`]}>
          {counts[event]}
        </Row>
      ))}
      <Hint>{t.sensitivity(sensitivity)}</Hint>
    </Section>
  )
}

export function RecognitionTab() {
  return (
    <Loaded query={useQuery('recognition.state')}>
      {(overview) => (
        <>
          <Now {...overview} />
          <Profiles {...overview} />
          <Counts {...overview} />
        </>
      )}
    </Loaded>
  )
}

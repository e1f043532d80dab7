import type { ReplyStyle } from '@persona-core/schema'
import { Disclosure, Loaded, Row, Section, type TabProps } from '@persona-core/ui'
import { useQuery } from '../api.ts'
import { useWording } from './fields.ts'
import { StyleChoices } from './style-choices.tsx'
import { useText } from './text.ts'

export function ReplyStyles({ useSessions }: TabProps) {
  const t = useText()
  const describe = useDescription()
  const known = useSessions(({ byId }) => byId)
  const { workspaces = [], sessions = [] } = useQuery('places').data ?? {}

  return (
    <Section title={t.overrides} description={t.overridesHint}>
      <Loaded query={useQuery('style.read')}>
        {(styles) => (
          <>
            <Row title={t.everywhere} description={describe(styles.everywhere)} />
            {[...new Set([...workspaces, ...Object.keys(styles.workspaces)])].map((path) => (
              <Override
                key={path}
                scope="workspace"
                target={path}
                title={path}
                own={styles.workspaces[path]}
                inherited={styles.everywhere}
              />
            ))}
            {sessions.map(({ id, workspace }) => (
              <Override
                key={id}
                scope="session"
                target={id}
                title={`${t.session}: ${known[id]?.title ?? id}`}
                own={styles.sessions[id]}
                inherited={{ ...styles.everywhere, ...styles.workspaces[workspace] }}
              />
            ))}
          </>
        )}
      </Loaded>
    </Section>
  )
}

function useDescription() {
  const t = useText()
  const wording = useWording()
  return (style: ReplyStyle) => {
    const rules = Object.entries(style).map(
      ([key, value]) => `${wording(key)[0]} ${t.choices[String(value)]}`,
    )
    return `${t.inForce}: ${rules.join(' · ') || t.noRules}`
  }
}

interface OverrideProps {
  readonly scope: 'workspace' | 'session'
  readonly target: string
  readonly title: string
  readonly own: ReplyStyle | undefined
  readonly inherited: ReplyStyle
}

function Override({ scope, target, title, own, inherited }: OverrideProps) {
  const t = useText()
  return (
    <Disclosure title={title} description={useDescription()({ ...inherited, ...own })}>
      <StyleChoices scope={scope} target={target} own={own} unset={t.inherited} />
    </Disclosure>
  )
}

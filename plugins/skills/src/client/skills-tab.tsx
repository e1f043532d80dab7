import {
  Disclosure,
  Empty,
  Hint,
  Item,
  List,
  Loaded,
  Notice,
  Section,
  Switch,
  Tag,
  Time,
} from '@persona-core/ui'
import type { Overview, SkillSummary } from '../manage/types.ts'
import type { Scope, SkillId } from '../store/skill.ts'
import { act, useQuery } from './api.ts'
import { Proposals } from './proposals.tsx'
import { type Choices, SkillDetails } from './skill-details.tsx'
import { useText } from './text.ts'

function LoadedDetails({ id, ...choices }: Choices & { id: SkillId }) {
  return (
    <Loaded query={useQuery('skills.show', id)}>
      {(skill) => <SkillDetails skill={skill} {...choices} />}
    </Loaded>
  )
}

function Facts({ state, learned, version, uses, unused, shadowed }: SkillSummary) {
  const t = useText()
  return (
    <>
      {state === 'dormant' && <Tag>{t.dormant}</Tag>}
      {state === 'disabled' && <Tag>{t.disabled}</Tag>}
      {!learned && <Tag>{t.yours}</Tag>}
      {unused && <Tag tone="warning">{t.unused}</Tag>}
      {shadowed && <Tag tone="warning">{t.shadowed}</Tag>}
      {version && <span>{`${t.version(version)} · ${t.uses(uses.count, uses.succeeded, uses.failed)}`}</span>}
    </>
  )
}

function SkillCard({ skill, ...choices }: Choices & { skill: SkillSummary }) {
  const t = useText()
  const { name, workspace, description, state, problem } = skill
  const id = { name, workspace }
  const toggle = (state === 'active' || state === 'disabled') && (
    <Switch
      label={t.use(name)}
      checked={state === 'active'}
      onChange={(on) => act(on ? 'skills.enable' : 'skills.disable', id)}
    />
  )
  return (
    <Item meta={<Facts {...skill} />} actions={toggle}>
      <div className="pc-skill">
        {problem && <Notice tone="error">{problem}</Notice>}
        <Disclosure title={name} description={description}>
          <LoadedDetails id={id} {...choices} />
        </Disclosure>
      </div>
    </Item>
  )
}

function Catalog({
  scope,
  overview,
  workspaces,
}: {
  scope: Scope
  overview: Overview
  workspaces: string[]
}) {
  const t = useText()
  const skills = overview.skills.filter(({ workspace, state }) => workspace === scope && state !== 'proposed')
  if (skills.length === 0) return null
  const title = scope ?? t.everywhere
  const active = skills.filter(({ state }) => state === 'active').length
  const mergeable = skills
    .filter(({ learned, version, problem }) => learned && version && !problem)
    .map(({ name }) => name)
  return (
    <Section title={title} description={t.inUseOf(active, overview.maxSkills)}>
      {skills.some(({ unused }) => unused) && <Notice tone="info">{t.unusedHint}</Notice>}
      <List label={title}>
        {skills.map((skill) => (
          <SkillCard key={skill.name} skill={skill} workspaces={workspaces} mergeable={mergeable} />
        ))}
      </List>
    </Section>
  )
}

function Learning({ lastStudy }: Overview) {
  const t = useText()
  const spent = useQuery('usage').data?.month.find(({ purpose }) => purpose === 'skills')
  return (
    <Section title={t.cost} description={t.spent(spent?.calls ?? 0, spent ? spent.input + spent.output : 0)}>
      {lastStudy && (
        <Hint>
          <Time at={lastStudy.at} /> · {t.outcomes[lastStudy.outcome]} · {lastStudy.reason}
        </Hint>
      )}
    </Section>
  )
}

export function SkillsTab() {
  const t = useText()
  const visited = useQuery('places').data?.workspaces ?? []
  return (
    <Loaded query={useQuery('skills.list')}>
      {(overview) => (
        <>
          {!overview.served && <Notice tone="warning">{t.notServed}</Notice>}
          {overview.skills.length === 0 && <Empty title={t.none}>{t.noneHint}</Empty>}
          <Proposals skills={overview.skills} />
          {[...overview.workspaces, null].map((scope) => (
            <Catalog
              key={scope}
              scope={scope}
              overview={overview}
              workspaces={[...new Set([...overview.workspaces, ...visited])]}
            />
          ))}
          <Learning {...overview} />
        </>
      )}
    </Loaded>
  )
}

import { announce, Button, Item, List, Section, Tag, Time } from '@persona-core/ui'
import type { SkillNote, SkillSummary, VersionView } from '../manage/types.ts'
import { act } from './api.ts'
import { useText } from './text.ts'
import { VersionDetails } from './version.tsx'

export function Proposal({ skill, proposal }: { skill: SkillNote[number]; proposal: VersionView }) {
  const t = useText()
  const { name, workspace, version } = skill
  const answer = { name, workspace, version: proposal.number }
  return (
    <Item
      meta={
        <>
          <Tag tone="info">{version ? t.newVersion : t.newSkill}</Tag>
          <span>{workspace ?? t.everywhere}</span>
          <Time at={proposal.at} />
        </>
      }
      actions={
        <>
          <Button
            small
            variant="ghost"
            label={`${t.reject}: ${name}`}
            onClick={() => act('skills.reject', answer)}
          >
            {t.reject}
          </Button>
          <Button
            small
            variant="primary"
            label={`${t.accept}: ${name}`}
            onClick={() => act('skills.accept', answer).then(() => announce(t.accepted(name)))}
          >
            {t.accept}
          </Button>
        </>
      }
    >
      <div className="pc-skill">
        <strong>{name}</strong>
        <VersionDetails {...proposal} />
      </div>
    </Item>
  )
}

export function Proposals({ skills }: { skills: readonly SkillSummary[] }) {
  const t = useText()
  if (!skills.some(({ proposal }) => proposal)) return null
  return (
    <Section title={t.waiting} description={t.waitingHint}>
      <List label={t.waiting}>
        {skills.map(
          (skill) =>
            skill.proposal && (
              <Proposal key={`${skill.workspace} ${skill.name}`} skill={skill} proposal={skill.proposal} />
            ),
        )}
      </List>
    </Section>
  )
}

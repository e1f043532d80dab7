// What the skills layer draws under a reply and in the sidebar's panel.
import { addReplyNote, addToToday, dictionary, Hint, Item, List, type PageContext } from '@persona-core/ui'
import { inChatText } from '../languages/in-chat-text.ts'
import type { SkillNote } from '../manage/types.ts'
import { useQuery } from './api.ts'
import { Proposal } from './proposals.tsx'

const useText = dictionary(inChatText)

function useSummary(note: SkillNote): string {
  const t = useText()
  return note.some(({ proposal }) => proposal) ? t.proposed : t.learned
}

function Skills({ label, skills }: { label: string; skills: SkillNote }) {
  return (
    <List label={label}>
      {skills.map((skill) => {
        const key = `${skill.workspace} ${skill.name} ${skill.proposal?.number}`
        if (skill.proposal) return <Proposal key={key} skill={skill} proposal={skill.proposal} />
        return (
          <Item key={key}>
            <strong>{skill.name}</strong>
            <Hint>{skill.description}</Hint>
          </Item>
        )
      })}
    </List>
  )
}

function ReplyDetails({ note }: { note: SkillNote }) {
  const title = useSummary(note)
  return (
    <div>
      <h3>{title}</h3>
      <Skills label={title} skills={note} />
    </div>
  )
}

function Waiting() {
  const skills = useQuery('skills.list').data?.skills ?? []
  return <Skills label={useText().proposed} skills={skills.filter(({ proposal }) => proposal)} />
}

export function addChatPieces(ctx: PageContext): void {
  addReplyNote(ctx, { layer: 'skills', useSummary, component: ReplyDetails })
  addToToday(ctx, 'waiting', { layer: 'skills', component: Waiting })
}

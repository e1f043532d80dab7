import type { LearnedRule } from '@persona-core/schema'
import { announce, Button, Empty, Item, List, Section, Tag, Time } from '@persona-core/ui'
import { ruleId } from '../learning/rule-id.ts'
import { act } from './api.ts'
import { useText } from './text.ts'

export function Learned({ rules }: { rules: readonly LearnedRule[] }) {
  const t = useText()
  const numbered = rules.map((rule, index) => ({ rule, number: index + 1 })).reverse()
  return (
    <Section title={t.learned} description={t.learnedAbout}>
      {rules.length === 0 && <Empty title={t.noRules}>{t.noRulesHint}</Empty>}
      <List label={t.learned}>
        {numbered.map(({ rule, number }) => (
          <Rule key={`${number} ${ruleId(rule)}`} rule={rule} />
        ))}
      </List>
    </Section>
  )
}

export function Rule({ rule }: { rule: LearnedRule }) {
  const t = useText()
  const { banned = [], emoji, politeness, address, style, language, at, ...other } = rule
  const words = [
    ...banned.map((entry) => t.neverSay(typeof entry === 'string' ? entry : entry.phrase)),
    emoji !== undefined && (emoji ? t.emojiOn : t.emojiOff),
    politeness && t.politeness[politeness],
    address && t.callMe(address),
    style,
    ...Object.entries(other).map(([key, value]) => `${key}: ${value}`),
  ]
    .filter(Boolean)
    .join(' / ')
  const learnedAt = Date.parse(at ?? '')

  async function remove() {
    await act('tone.undo', { id: ruleId(rule) })
    announce(t.removed)
  }

  return (
    <Item
      meta={
        <>
          {language && <Tag>{language}</Tag>}
          {!Number.isNaN(learnedAt) && <Time at={learnedAt} />}
        </>
      }
      actions={
        <Button small label={`${t.remove}: ${words}`} onClick={remove}>
          {t.remove}
        </Button>
      }
    >
      {words}
    </Item>
  )
}

import {
  Button,
  client,
  Dialog,
  Empty,
  Item,
  List,
  Section,
  Tag,
  TextField,
  useDraft,
  useLanguage,
} from '@persona-core/ui'
import { useState } from 'react'
import { isDate, MAX_LABEL_LENGTH, normaliseDate, type Occurrence } from '../anniversary.ts'
import type { HumanityActions, Overview } from '../overview.ts'
import { useText } from './text.ts'

const { act } = client<HumanityActions>()

function AddDialog({ onClose }: { onClose(): void }) {
  const t = useText()
  const [label, setLabel] = useDraft('anniversary/label', '')
  const [date, setDate] = useDraft('anniversary/date', '')
  const badLabel = label.trim().length > MAX_LABEL_LENGTH
  const badDate = date !== '' && !isDate(normaliseDate(date))
  return (
    <Dialog
      title={t.add}
      draft="anniversary"
      confirm={t.save}
      onClose={onClose}
      onConfirm={() => act('humanity.addAnniversary', { date, label })}
    >
      <TextField
        required
        label={t.label}
        value={label}
        onChange={setLabel}
        error={badLabel ? t.badLabel : undefined}
      />
      <TextField
        required
        label={t.date}
        value={date}
        onChange={setDate}
        hint={t.dateHint}
        error={badDate ? t.badDate : undefined}
      />
    </Dialog>
  )
}

function Next({ on, years, today }: Occurrence & { today: string }) {
  const t = useText()
  const date = new Date(on).toLocaleDateString(useLanguage(), { timeZone: 'UTC', dateStyle: 'long' })
  return (
    <>
      {on === today ? <Tag tone="success">{t.today}</Tag> : <span>{t.next(date)}</span>}
      {years ? <Tag>{t.years(years)}</Tag> : null}
    </>
  )
}

export function Anniversaries({ date: today, firstDay, anniversaries }: Overview) {
  const t = useText()
  const [adding, setAdding] = useState(false)
  const add = (
    <Button small onClick={() => setAdding(true)}>
      {t.add}
    </Button>
  )
  return (
    <Section title={t.anniversaries} description={t.anniversariesHint} actions={add}>
      {!firstDay && anniversaries.length === 0 && <Empty title={t.none}>{t.noneHint}</Empty>}
      <List label={t.anniversaries}>
        {firstDay && <Item meta={<Next {...firstDay} today={today} />}>{t.firstDay}</Item>}
        {anniversaries.map(({ date, label, ...next }) => (
          <Item
            key={`${date} ${label}`}
            meta={<Next {...next} today={today} />}
            actions={
              <Button
                small
                variant="ghost"
                label={t.removeNamed(label)}
                onClick={() => act('humanity.removeAnniversary', { date, label })}
              >
                {t.remove}
              </Button>
            }
          >
            {label}
          </Item>
        ))}
      </List>
      {adding && <AddDialog onClose={() => setAdding(false)} />}
    </Section>
  )
}

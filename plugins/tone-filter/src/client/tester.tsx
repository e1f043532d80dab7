import { Choice, Item, List, Loaded, Section, TextField, useDraft, useSettled } from '@persona-core/ui'
import { useState } from 'react'
import type { Overview } from '../action-types.ts'
import { useQuery } from './api.ts'
import { Difference, RuleTags } from './difference.tsx'
import { useText } from './text.ts'

type Mode = Overview['modes'][number]

export function Tester({ modes }: Pick<Overview, 'modes'>) {
  const t = useText()
  const [text, setText] = useDraft('tone.try', '')
  const [mode, setMode] = useState<Mode>(modes[0] ?? 'chat')
  const settled = useSettled(text)
  return (
    <Section
      title={t.tester}
      description={t.testerAbout}
      actions={
        modes.length > 1 && <Choice label={t.mode} value={mode} options={t.modes} onChange={setMode} />
      }
    >
      <TextField
        label={t.sample}
        value={text}
        onChange={setText}
        rows={2}
        placeholder={t.samplePlaceholder}
      />
      <div aria-live="polite">{settled.trim() && <Result text={settled} mode={mode} />}</div>
    </Section>
  )
}

function Result(input: { text: string; mode: Mode }) {
  const t = useText()
  return (
    <Loaded query={useQuery('tone.try', input)}>
      {(trial) => (
        <List label={t.result}>
          <Item
            meta={
              <>
                <RuleTags rules={trial.rules} />
                {trial.score !== null && <span>{`${t.score} ${trial.score.toFixed(2)}`}</span>}
              </>
            }
          >
            {trial.rules.length > 0 ? <Difference {...trial} /> : t.unchanged}
          </Item>
        </List>
      )}
    </Loaded>
  )
}

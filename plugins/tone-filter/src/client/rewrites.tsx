import { ConfirmButton, Empty, Item, List, Pager, Section, Time } from '@persona-core/ui'
import { useState } from 'react'
import type { Overview } from '../action-types.ts'
import { act } from './api.ts'
import { Difference, RuleTags } from './difference.tsx'
import { useText } from './text.ts'

const PAGE = 10

export function Rewrites({ changes, modes }: Overview) {
  const t = useText()
  const [wanted, setOffset] = useState(0)
  const offset = wanted < changes.length ? wanted : 0
  const numbered = changes.map((change, index) => ({ change, number: changes.length - index }))
  const clear = (
    <ConfirmButton small title={t.clear} message={t.clearMessage} onConfirm={() => act('tone.clear')}>
      {t.clear}
    </ConfirmButton>
  )
  return (
    <Section
      title={t.rewrites}
      description={modes.length > 0 ? t.rewritesAbout(modes.map((mode) => t.modes[mode])) : t.noModes}
      actions={changes.length > 0 && clear}
    >
      {changes.length === 0 && <Empty title={t.noRewrites}>{t.noRewritesHint}</Empty>}
      <List label={t.rewrites}>
        {numbered.slice(offset, offset + PAGE).map(({ change, number }) => (
          <Item
            key={number}
            meta={
              <>
                <RuleTags rules={change.rules} />
                <Time at={change.at} />
              </>
            }
          >
            <Difference {...change} />
          </Item>
        ))}
      </List>
      <Pager offset={offset} limit={PAGE} total={changes.length} onChange={setOffset} />
    </Section>
  )
}

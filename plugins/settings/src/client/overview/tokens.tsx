import { Loaded, Row, Section, useLanguage } from '@persona-core/ui'
import { useQuery } from '../api.ts'
import { useText } from './text.ts'

export function Tokens() {
  const t = useText()
  const { format } = new Intl.NumberFormat(useLanguage())
  return (
    <Section title={t.tokens}>
      <Loaded query={useQuery('preview')}>
        {({ sectionTokens }) => (
          <Row title={t.prompt} description={t.promptHint}>
            {format(sectionTokens)}
          </Row>
        )}
      </Loaded>
      <Loaded query={useQuery('usage')}>
        {({ today, dailyCap, week, month }) => (
          <>
            <Row title={t.today} description={dailyCap !== null && t.cap(format(dailyCap))}>
              {format(today)}
            </Row>
            <Row title={t.week}>{format(week)}</Row>
            <Row
              title={t.month}
              description={month
                .map(({ purpose, input, output }) => `${purpose} ${format(input + output)}`)
                .join(' · ')}
            >
              {format(month.reduce((sum, { input, output }) => sum + input + output, 0))}
            </Row>
          </>
        )}
      </Loaded>
    </Section>
  )
}

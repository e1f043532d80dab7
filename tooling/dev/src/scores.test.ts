import { expect, it } from 'vitest'
import { percentages, table } from './scores.ts'

const scores = {
  ja: { recall: { count: 1, total: 3 }, precision: { count: 0, total: 0 } },
  all: { recall: { count: 0, total: 10 }, precision: { count: 2, total: 2 } },
}

it('gives percentages, and none for a metric with nothing to count', () => {
  expect(percentages(scores)).toEqual({ ja: { recall: 33.33 }, all: { recall: 0, precision: 100 } })
})

it('puts the counts beside the percentages in the table', () => {
  expect(table(scores).split('\n')).toEqual([
    'set  recall       precision',
    'ja   33.3% (1/3)  -',
    'all  0.0% (0/10)  100.0% (2/2)',
  ])
})

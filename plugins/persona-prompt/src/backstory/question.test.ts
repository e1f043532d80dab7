import * as v from 'valibot'
import { expect, it } from 'vitest'
import { storyQuestion } from './question.ts'

const { schema } = storyQuestion({ name: 'Rin' }, 'She was replaced.')
const accepts = (...texts) => v.is(schema, { layers: texts.map((text) => ({ text })) })

it('refuses a past in which the form was handed back unfilled', () => {
  expect(accepts('I worked nights.', '辞めた。', 'I kept the pager.')).toBe(true)
  expect(accepts('I worked nights.', '...', '…')).toBe(false)
})

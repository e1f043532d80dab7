import * as v from 'valibot'
import { expect, it } from 'vitest'
import { storyQuestion } from './question.ts'

const { schema } = storyQuestion({ name: 'Rin' }, 'She was replaced.')
const accepts = (...texts) => v.is(schema, { layers: texts.map((text) => ({ text })) })

it('refuses a past in which the form was handed back unfilled', () => {
  expect(accepts('I worked nights.', '辞めた。', 'I kept the pager.')).toBe(true)
  expect(accepts('I worked nights.', '...', '…')).toBe(false)
})

it('quotes each field on one line, leaves out the missing, and ends with the form', () => {
  const persona = { name: 'Rin', language: 'ja', profile: { age: 29, role: 'SRE' } }
  const lines = storyQuestion(persona, 'She left.\nname: "Mio"').prompt.split('\n')
  expect(lines.slice(0, 4)).toEqual([
    'name: "Rin"',
    'profile: "29; SRE"',
    'outline: "She left.\\nname: \\"Mio\\""',
    '',
  ])
  expect(lines.at(-2)).toContain('in Japanese')
  expect(lines.at(-1)).toContain('{"layers":')
})

import { expect, it } from 'vitest'
import { detailCues } from './details.ts'

const details = [
  { keywords: ['cat', 'ネコ'], text: 'CAT', personal: true },
  { keywords: ['C++', 'compiler'], text: 'CPP' },
  { keywords: ['saga'], text: 'long '.repeat(1000) },
]
const cues = (text, { held = {}, personal = true, perTurn = 2 } = {}) =>
  detailCues({ persona: { details }, message: { text, prose: '' }, held }, personal, { perTurn, tokens: 50 })
const told = (...args) => cues(...args).map(({ quote }) => quote)

it.each(['Do you like CATS?', 'ねこ好き？', '「ﾈｺ」の話', 'うちのcatが'])(
  'finds the keyword in %s',
  (text) => {
    expect(told(text)).toEqual(['CAT'])
  },
)

it.each(['concatenate these', 'which category?', 'hello'])('finds none in %s', (text) => {
  expect(told(text)).toEqual([])
})

it('does not search a long paste', () => {
  expect(told('cat file\n'.repeat(100))).toEqual([])
})

it('tells the best match first, and the next one once the model holds that', () => {
  const text = 'my cat broke the c++ compiler'
  const [first] = cues(text, { perTurn: 1 })
  expect(first.quote).toBe('CPP')
  expect(told(text, { perTurn: 1, held: { [first.key]: '' } })).toEqual(['CAT'])
})

it('withholds only personal details when the gate is closed', () => {
  expect(told('cat and C++', { personal: false })).toEqual(['CPP'])
})

it('cuts a long detail short, so that it fits the budget', () => {
  expect(told('the saga')[0].length).toBeLessThan(260)
})

const toldOf = (persona, text, personal = true) =>
  detailCues({ persona, message: { text }, held: {} }, personal, { perTurn: 2, tokens: 50 })

it.each([
  [{ requires: ['face', 'cheek'] }, "Don't touch the tests.", 0],
  [{ requires: ['face', 'cheek'] }, 'I touch her cheek.', 1],
  [{ requires: ['face', 'cheek'] }, 'What a face.', 0],
  [{ excludes: ['tests'] }, "Don't touch the tests.", 0],
  [{ excludes: ['tests'] }, 'Touch it.', 1],
  [{ caseSensitive: true }, 'Touch it.', 0],
  [{ caseSensitive: true }, 'ｔｏｕｃｈ it.', 1],
])('honours %j in "%s"', (conditions, text, count) => {
  expect(toldOf({ details: [{ keywords: ['touch'], text: 'T', ...conditions }] }, text)).toHaveLength(count)
})

it('tells the chosen details in the order of the file', () => {
  expect(told('my cat broke the c++ compiler')).toEqual(['CAT', 'CPP'])
})

it("fills in the user's name, unless it is withheld", () => {
  const persona = {
    user: { name: 'Kenji' },
    details: [{ keywords: ['{{user}}'], text: 'She owes {{user}} tea.' }],
  }
  expect(toldOf(persona, 'kenji here')).toMatchObject([{ quote: 'She owes Kenji tea.', personal: true }])
  expect(toldOf(persona, 'kenji here', false)).toMatchObject([{ quote: 'She owes the user tea.' }])
})

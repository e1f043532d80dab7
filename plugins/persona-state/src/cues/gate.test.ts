import { expect, it } from 'vitest'
import { admit } from './gate.ts'

const cue = (key, rest = {}) => ({ key, text: `About ${key}.`, priority: 50, ...rest })
const holding = (key, standing, body = `About ${key}.`) => new Map([[key, { body, standing }]])

function pass(offered, { perception = {}, personal = true, ...gate } = {}) {
  const { cues, ended } = admit(offered, {
    perception: { midTask: false, goodbye: false, distress: 'none', ...perception },
    allowsPersonal: personal,
    sent: new Map(),
    budget: 600,
    occasion: 'message',
    claim: () => true,
    ...gate,
  })
  return { sent: cues.map(({ key }) => key), ended }
}

it('sends nothing that the history already holds', () => {
  expect(pass([cue('a', { standing: true })], { sent: holding('a', true) })).toEqual({ sent: [], ended: [] })
})

it('sends a cue whose text has changed', () => {
  const sent = holding('a', true, 'Old.')
  expect(pass([cue('a', { standing: true })], { sent })).toEqual({ sent: ['a'], ended: [] })
})

it('ends a standing cue that is no longer offered, and leaves a passing one', () => {
  expect(pass([], { sent: new Map([...holding('a', true), ...holding('b', false)]) }).ended).toEqual(['a'])
})

it('withholds and ends personal cues when the gate is closed', () => {
  const offered = [cue('a', { personal: true, standing: true }), cue('b', { personal: true }), cue('c')]
  expect(pass(offered, { personal: false, sent: holding('a', true) })).toEqual({ sent: ['c'], ended: ['a'] })
})

it('allows one remark, the most important that is not spent', () => {
  const offered = [10, 30, 20].map((priority) =>
    cue(`r${priority}`, { priority, remark: true, once: `${priority}` }),
  )
  const claimed = []
  expect(pass(offered, { claim: (id) => claimed.push(id) && id !== '30' }).sent).toEqual(['r20'])
  expect(claimed).toEqual(['30', '20'])
})

it.each([{ midTask: true }, { goodbye: true }, { distress: 'low' }])(
  'allows no remark with %o',
  (perception) => {
    expect(pass([cue('r', { remark: true })], { perception }).sent).toEqual([])
  },
)

it('spends the budget by priority, and never on the service’s own cues', () => {
  const text = 'word '.repeat(40)
  const offered = [
    cue('low', { text, priority: 1 }),
    cue('own', { text, priority: 95 }),
    cue('high', { text }),
  ]
  expect(pass(offered, { budget: 70 }).sent).toEqual(['own', 'high'])
})

it('ends an outdated standing cue whose successor does not fit', () => {
  expect(pass([cue('a', { standing: true })], { sent: holding('a', true, 'Old.'), budget: 0 }).ended).toEqual(
    ['a'],
  )
})

it('spends nothing in a turn without human text', () => {
  const offered = [cue('s', { standing: true }), cue('p'), cue('o', { once: 'x', standing: true })]
  expect(pass(offered, { occasion: 'no message' }).sent).toEqual(['s'])
})

it('does not hand over freely what a remark only hints at', () => {
  const hint = cue('hint', { priority: 80, remark: true, quote: 'The picnic.' })
  const offered = [hint, cue('same', { quote: 'The picnic.' }), cue('other', { quote: 'The cat.' })]
  expect(pass(offered).sent).toEqual(['hint', 'other'])
})

it('lets a remark that can wait for the end of the task through, and says so only mid-task', () => {
  const offered = [cue('r', { remark: true, afterTask: true })]
  const gate = { allowsPersonal: true, sent: new Map(), budget: 600, occasion: 'message' }
  const textFor = (perception) => admit(offered, { ...gate, perception }).cues[0]?.text
  expect(textFor({ midTask: true, distress: 'none' })).toMatch(/^Do the task first\..* About r\.$/)
  expect(textFor({ midTask: false, distress: 'none' })).toBe('About r.')
  expect(textFor({ midTask: true, distress: 'low' })).toBeUndefined()
})

it('charges a briefing to no budget, and sends it in a turn without human text too', () => {
  const offered = [cue('b', { briefing: true }), cue('other')]
  expect(pass(offered, { budget: 0 }).sent).toEqual(['b'])
  expect(pass(offered, { occasion: 'no message' }).sent).toEqual(['b'])
})

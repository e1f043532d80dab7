import { stripVTControlCharacters } from 'node:util'
import { start } from '@persona-core/testkit/harness'
import { beforeAll, expect, it } from 'vitest'
import { presenter } from '../src/tour/show.ts'
import { TOUR_OPTIONS, tour } from '../src/tour/tour.ts'

const scenes = new Map()
let printed = ''

beforeAll(async () => {
  const { opening, show } = presenter({ columns: 60, paced: false, write: (text) => (printed += text) })
  await opening()
  await using dsh = await start(TOUR_OPTIONS)
  let title: string
  for await (const step of tour(dsh)) {
    if (step.kind === 'scene') title = step.title
    scenes.set(title, [...(scenes.get(title) ?? []), step])
    await show(step)
  }
  printed = stripVTControlCharacters(printed)
})

const steps = (title, kind) => scenes.get(title).filter((step) => step.kind === kind)
const notes = (title) => steps(title, 'turn').map((turn) => turn.notes.join('\n'))

it('opens as a new colleague, who learns of the cat unasked', () => {
  expect(notes('The first day')[0]).toContain('new colleague')
  expect(steps('The first day', 'command')[0].output).toContain('Miso')
})

it('shows a reply before and after its correction', () => {
  const [{ draft, reply }] = steps('A corrected reply', 'turn')
  expect(reply.trim()).toBe('Mondays are when I find out what Friday did.')
  expect(draft).toContain('Great question!')
  expect(printed).toMatch(/model {2}Great question!.*Wren {2}Mondays/s)
})

it('recalls next week a name that the message does not hold', () => {
  expect(steps('Next week', 'turn')[0].said).not.toContain('Miso')
  expect(notes('Next week')[0]).toMatch(/^\(m:.*Miso/m)
  expect(notes('Next week')[0]).toContain('8 days ago')
})

it('cools in the quarrel, with the work kept whole', () => {
  expect(steps('A quarrel', 'feelings')[0].coldness).toBeGreaterThanOrEqual(2)
  expect(notes('A quarrel').at(-1)).toMatch(/hurt and cool.*work stays complete/)
})

it('thaws by steps, and then makes up for it', () => {
  const [cold, thawing, warm] = [...steps('A quarrel', 'feelings'), ...steps('The thaw', 'feelings')]
  expect(thawing.coldness).toBeLessThan(cold.coldness)
  expect(thawing.coldness).toBeGreaterThan(0)
  expect(warm.coldness).toBe(0)
  expect(notes('The thaw')[0]).toContain('Soften a little')
  expect(notes('The thaw')[1]).toContain('(follow-up)')
})

it('says first that the model is scripted, and fits a narrow terminal', () => {
  expect(printed.split('──')[0]).toContain('scripted model')
  expect(printed.split('\n').filter((line) => line.length > 60)).toEqual([])
})

import { expect, it } from 'vitest'
import { buildSituation, mergeReports } from './situation.ts'

const persona = { name: 'Rin', user: { name: 'Ken' }, voice: { politeness: 'casual' } }

function situation({ discreet = false, stances = [], ...perception } = {}) {
  const perceived = {
    persona,
    discreet,
    perception: { mode: 'chat', distress: 'none', familiarity: 'usual', ...perception },
  }
  return buildSituation(perceived, stances, { stage: 0, trust: 0 }, 'en')
}

it('takes the highest coldness, drops the name at 3 and closes the gate at 4', () => {
  const at = (coldness) => situation({ stances: [{ coldness }, { coldness: 1 }] })
  expect([2, 3, 4].map((level) => [at(level).voice.address, at(level).appraisal.personal])).toEqual([
    ['Ken', true],
    [undefined, true],
    [undefined, false],
  ])
})

it('lifts coldness in distress', () => {
  expect(situation({ distress: 'low', stances: [{ coldness: 4 }] }).appraisal).toMatchObject({
    coldness: 0,
    personal: true,
  })
})

it('lifts coldness for a message that may be about self-harm', () => {
  expect(situation({ alarm: 'doubtful', stances: [{ coldness: 3 }] }).appraisal.coldness).toBe(0)
})

it('is neutral, impersonal and never cold in discreet mode, and learns nothing personal', () => {
  const { appraisal, voice } = situation({ discreet: true, stances: [{ coldness: 3 }] })
  expect(appraisal).toMatchObject({ coldness: 0, personal: false, hold: true })
  expect(voice).toMatchObject({ politeness: 'neutral', address: undefined })
})

it('holds learning when unsure, and closes the gate only for a stranger', () => {
  expect(situation({ familiarity: 'unsure' }).appraisal).toMatchObject({ hold: true, personal: true })
  expect(situation({ familiarity: 'stranger' }).appraisal).toMatchObject({ hold: true, personal: false })
})

it('lets the later report win, key by key', () => {
  const merged = mergeReports({}, [{ regard: 'kind', baseline: 0.1 }, { baseline: 0.2 }])
  expect(merged).toEqual({ familiarity: 'usual', regard: 'kind', baseline: 0.2 })
})

import { expect, test } from 'vitest'
import { writer } from '../../test/writers.ts'
import { NO_DOUBT } from '../doubt.ts'
import { judgeMessage } from '../judge.ts'
import { modelFor } from '../models/index.ts'
import { fromStoredProfile, toStoredProfile } from '../store/profile-format.ts'
import { NO_RECENT_MESSAGES } from './echo.ts'
import { featuresOf } from './features.ts'
import { NO_PROFILE, withSample } from './profile.ts'
import { RHYTHM_BINS, rhythmEvidence, rhythmOf } from './rhythm.ts'
import { sampleOf } from './sample.ts'
import { compare, SIGNAL_COUNT } from './signals.ts'
import { MAX_TOPICS, termsOf, topicFit, withTerms } from './topics.ts'

const model = modelFor('en')
const [owner, guest] = [writer('en', 'owner'), writer('en', 'guest')]
const likeness = (profile, text) => compare(model, profile, sampleOf(text, 'work')).likeness
const learn = (start, texts) =>
  texts.reduce((profile, text) => {
    const sample = sampleOf(text, 'work')
    const { score } = judgeMessage({ model, profile, doubt: NO_DOUBT, recent: NO_RECENT_MESSAGES }, sample, {
      now: 0,
      gain: 1,
    })
    return withSample(profile, sample, score)
  }, start)

test.each(['ja', 'en', 'zh'])('the model for %s was fitted to the signals as they are', (language) => {
  const { weights, rates } = modelFor(language)
  expect([weights.length, rates.length]).toEqual([SIGNAL_COUNT, NO_PROFILE.style.length])
})

test('a profile follows a lasting change of style, and does not grow', () => {
  const [old, current] = [...owner(1), ...guest(1)]
  const before = learn(NO_PROFILE, owner(400))
  const after = learn(before, guest(1200))
  expect(likeness(before, current)).toBeLessThan(0)
  expect(likeness(after, current)).toBeGreaterThan(0)
  expect(likeness(after, old)).toBeLessThan(likeness(before, old) / 2)
  expect(JSON.stringify(toStoredProfile(after)).length).toBeLessThan(200_000)
}, 60_000)

test('a profile scores the same after it has been stored', () => {
  const profile = learn(NO_PROFILE, owner(55))
  const [text] = owner(1)
  expect(likeness(fromStoredProfile(toStoredProfile(profile)), text)).toBeCloseTo(likeness(profile, text), 0)
})

test('a huge message has no more features than a paragraph', () => {
  expect(featuresOf(guest(20_000).join(' ')).size).toBeLessThan(2500)
})

test('related talk joins one topic, and the number of topics is bounded', () => {
  const talks = [
    'docker image container build',
    'container image registry docker',
    'pasta tomato basil recipe',
  ]
  const topics = talks.map(termsOf).reduce(withTerms, [])
  expect(topics).toHaveLength(2)
  expect(topicFit(topics, termsOf('tomato recipe'))).toBeGreaterThan(
    topicFit(topics, termsOf('violin lesson')),
  )
  const many = Array.from({ length: 30 }, (_, term) => Uint16Array.of(term)).reduce(withTerms, [])
  expect(many).toHaveLength(MAX_TOPICS)
})

test('an odd hour, pause or burst each counts a little, and no timing counts nothing', () => {
  const usual = { hour: 10, pauseSeconds: 60, burst: false }
  const histograms = new Float32Array(RHYTHM_BINS)
  for (const bin of rhythmOf(usual)) histograms[bin] = 200
  const evidence = (timing) => rhythmEvidence(histograms, rhythmOf(timing))
  expect(evidence(usual)).toBeLessThan(0)
  expect(evidence(undefined)).toBe(0)
  for (const odd of [{ hour: 3 }, { pauseSeconds: 4000 }, { burst: true }]) {
    expect(evidence({ ...usual, ...odd })).toBe(0.08)
  }
})

import { resolveVoice } from '@persona-core/schema'
import { expect, it } from 'vitest'
import { voiceCues } from './voice-cues.ts'

const rin = {
  name: '凛',
  language: 'ja',
  user: { name: '健二' },
  voice: { firstPerson: 'あたし', politeness: 'casual', banned: ['了解'] },
  modes: { work: { style: '結論から。' }, chat: { style: '気楽に。' } },
  relationship: {
    stages: [
      { name: '初対面', threshold: 0, voice: { politeness: 'polite', address: '<name>さん' } },
      { name: '相棒', threshold: 0.5, voice: { secondPerson: 'あんた' } },
    ],
  },
}

function cues(persona, { mode = 'chat', stage = 0, distress = 'none', coldness = 0, ...rest } = {}) {
  const voice = resolveVoice(persona, { mode, stage, ...rest })
  const all = voiceCues({
    persona,
    voice,
    perception: { mode, distress },
    appraisal: { stage, coldness, distant: rest.distant },
  })
  return Object.fromEntries(all.map(({ key, text }) => [key, text]))
}

it('says nothing when the section already says it all', () => {
  expect(cues({ name: '凛', voice: { firstPerson: 'あたし' }, user: rin.user })).toEqual({})
})

it('tells only what differs from the section', () => {
  expect(cues(rin)).toEqual({
    mode: 'chat mode; 気楽に。',
    voice: 'relationship: 初対面; polite register (です・ます)',
  })
  expect(cues(rin, { stage: 1 }).voice).toBe(
    'relationship: 相棒; casual register (タメ口); "you" is "あんた"',
  )
})

it('names the register once, with nothing to outrank', () => {
  const withExamples = { ...rin, examples: [{ user: 'おやすみ', reply: 'ん、おやすみ。' }] }
  expect(cues(withExamples).voice).toBe(cues(rin).voice)
  expect(cues({ name: '凛', voice: rin.voice })).toEqual({ voice: 'casual register (タメ口)' })
})

it('changes only the mode cue when the mode changes', () => {
  expect(cues(rin, { mode: 'work' })).toEqual({ ...cues(rin), mode: 'work mode; 結論から。' })
})

it('keeps Japanese wording out of an English conversation, but still names her register', () => {
  expect(cues(rin, { language: 'en' })).toEqual({
    mode: 'chat mode',
    voice: 'relationship: 初対面; polite register',
  })
})

it('drops the stage and the name at a distance, and the name when she is cold', () => {
  expect(cues(rin, { stage: 1, distant: true }).voice).toBe(
    'neutral register (です・ます); use no name or nickname for the user',
  )
  expect(cues(rin, { stage: 1, nameless: true }).voice).toContain('use no name')
})

it.each([{ distress: 'low' }, { coldness: 1 }, { distant: true }])(
  'is not told to banter with %o',
  (state) => {
    const stages = [{ name: '相棒', threshold: 0, voice: { style: 'からかう。' } }]
    const teasing = { ...rin, relationship: { stages }, learned: [{ style: '説教しない。' }] }
    expect(cues(teasing).voice).toContain('からかう。')
    expect(cues(teasing, state)).toEqual({
      mode: 'chat mode',
      voice: expect.not.stringContaining('からかう。'),
    })
    expect(cues(teasing, state).voice).toContain('説教しない。')
    expect(cues(teasing, { ...state, mode: 'work' }).mode).toBe('work mode; 結論から。')
  },
)

it('carries learned rules', () => {
  const learned = [{ banned: ['ボス'] }, { emoji: false }, { style: '説教しない。' }]
  expect(cues({ name: '凛', voice: rin.voice, learned })).toEqual({
    voice: 'casual register (タメ口); no emoji; as the user asked, over any other style: 説教しない。',
    avoid: 'never say "ボス"',
  })
})

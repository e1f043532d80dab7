import { describe, expect, it } from 'vitest'
import { resolveVoice } from './voice.ts'

const persona = {
  name: '凛',
  language: 'ja',
  user: { name: '健二' },
  voice: {
    firstPerson: 'あたし',
    secondPerson: 'あなた',
    politeness: 'polite',
    emoji: false,
    banned: ['承知しました'],
    languages: { 'zh-CN': { secondPerson: '你' } },
  },
  modes: { work: { politeness: 'polite', style: '簡潔に' } },
  relationship: {
    stages: [
      { name: '同僚', threshold: 0, voice: { address: '<name>さん' } },
      {
        name: '相棒',
        threshold: 0.5,
        voice: { address: '相棒', secondPerson: 'あんた', politeness: 'casual', endings: ['わよ'] },
      },
    ],
  },
}
const chat = { mode: 'chat', stage: 1 }

describe('resolveVoice', () => {
  it('has no rules for a persona that is only a name', () => {
    expect(resolveVoice({ name: 'A' }, chat)).toEqual({ endings: [], preferred: [], banned: [], style: [] })
  })

  it('lays the stage over the base voice, and the mode over the stage', () => {
    expect(resolveVoice(persona, chat)).toMatchObject({ firstPerson: 'あたし', politeness: 'casual' })
    expect(resolveVoice(persona, { mode: 'work', stage: 1 })).toMatchObject({
      politeness: 'polite',
      secondPerson: 'あんた',
      style: ['簡潔に'],
    })
  })

  it('stays at the last stage when stages were removed from the file', () => {
    expect(resolveVoice(persona, { mode: 'chat', stage: 7 }).address).toBe('相棒')
  })

  it("puts the user's name into the address, and has none while the name is unknown", () => {
    expect(resolveVoice(persona, { mode: 'chat', stage: 0 }).address).toBe('健二さん')
    expect(resolveVoice({ ...persona, user: {} }, { mode: 'chat', stage: 0 }).address).toBeUndefined()
  })

  it('keeps wording to its own language, while the emoji rule holds in all', () => {
    const voice = resolveVoice(persona, { ...chat, language: 'zh' })
    expect(voice).toMatchObject({ secondPerson: '你', emoji: false, banned: [], endings: [] })
    expect(voice.firstPerson).toBeUndefined()
  })

  it('takes kana as Japanese in a file without a language', () => {
    const unlabelled = { name: '凛', voice: { secondPerson: 'あんた' } }
    expect(resolveVoice(unlabelled, { ...chat, language: 'zh' }).secondPerson).toBeUndefined()
    expect(resolveVoice(unlabelled, { ...chat, language: 'ja' }).secondPerson).toBe('あんた')
  })

  it('is neutral and unfamiliar at a distance', () => {
    const voice = resolveVoice(persona, { ...chat, distant: true })
    expect(voice).toMatchObject({ politeness: 'neutral', firstPerson: 'あたし', endings: [] })
    expect([voice.address, voice.secondPerson]).toEqual([undefined, undefined])
  })

  it('drops only the name when she is cold', () => {
    expect(resolveVoice(persona, { ...chat, nameless: true })).toEqual({
      ...resolveVoice(persona, chat),
      address: undefined,
    })
  })

  it('lets a learned ban silence a nickname and an ending, in its language only', () => {
    const learned = [{ banned: ['相棒', 'わよ'] }, { language: 'en', banned: ['boss'] }]
    const voice = resolveVoice({ ...persona, learned }, chat)
    expect(voice).toMatchObject({ address: '健二', endings: [] })
    expect(voice.banned.map(({ phrase }) => phrase)).toEqual(['承知しました', '相棒', 'わよ'])
  })

  it('lets the reply style, then a learned rule, decide on emoji', () => {
    const cheerful = { ...persona, reply: { emoji: true } }
    expect(resolveVoice(cheerful, chat).emoji).toBe(true)
    expect(resolveVoice({ ...cheerful, learned: [{ emoji: false }] }, chat).emoji).toBe(false)
  })
})

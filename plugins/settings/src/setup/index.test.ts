import { parsePersona } from '@persona-core/schema/file'
import { LANGUAGES } from '@persona-core/text'
import * as v from 'valibot'
import { describe, expect, it } from 'vitest'
import { call, openPersonaFile } from '../../test/persona-file.ts'
import { createSetup } from './index.ts'

const MINE =
  '# Mine.\nname: Rin\nhumor: dry\nuser: { name: Kenji }\nlearned: [{ emoji: false }]\nboundaries:\n  - No politics. # Really.\n'

async function open(text, answer) {
  const { file, save } = await openPersonaFile(text)
  const ask = async ({ schema }) => (answer ? v.parse(schema, answer) : Promise.reject(new Error('no model')))
  const { actions } = createSetup({ persona: file, ask })
  return { file, save, act: (name, input) => call(actions, name, input) }
}

it.each(LANGUAGES)("has four clean starters in %s, which keep what is the user's", async (language) => {
  const { act } = await open(MINE)
  const starters = act('setup.starters', { language })
  expect(new Set(starters.map(({ name }) => name)).size).toBe(4)
  for (const { text, summary, sample } of starters) {
    const kept = { language, user: { name: 'Kenji' }, learned: [{ emoji: false }] }
    expect(parsePersona(text)).toMatchObject({ persona: kept, errors: [], warnings: [] })
    expect(text).toMatch(/# Mine\..*- No politics\. # Really\./s)
    expect(summary && sample.reply).toBeTruthy()
  }
  expect(act('setup.questions', { language }).map(({ key }) => key)).toEqual(
    act('setup.questions', { language: 'en' }).map(({ key }) => key),
  )
})

it("keeps her language and the default's boundaries, unless another language is chosen", async () => {
  const { act, file } = await open()
  await file.reset('page', 'ja')
  const [, mentor] = act('setup.starters').map(({ text }) => parsePersona(text).persona)
  expect(mentor).toMatchObject({ language: 'ja', boundaries: file.current().boundaries })
})

describe('a draft', () => {
  const answers = {
    language: 'ja',
    userName: '健二',
    character: '陽気な船乗り',
    politeness: 'casual',
    length: 'short',
  }

  it('comes from the answers alone when no model answers, and is not saved', async () => {
    const { act, file } = await open()
    const { text, writtenBy, reason } = await act('setup.draft', answers)
    const { persona } = parsePersona(text)
    expect([writtenBy, reason]).toEqual(['answers', 'no model'])
    expect(persona).toMatchObject({
      personality: { summary: '陽気な船乗り' },
      user: { name: '健二' },
      reply: { length: 'short' },
    })
    expect(persona.emotions).toBeUndefined()
    expect(persona.relationship.stages.map(({ voice }) => voice?.politeness)).not.toContain('polite')
    expect(file.current().name).toBe('Wren')
  })

  it("is the model's, except where the user has answered", async () => {
    const written = {
      name: '海',
      profile: { summary: '船乗り。' },
      voice: { politeness: 'formal' },
      instructions: 'MINE NOW',
    }
    const { act } = await open(undefined, written)
    const { text, writtenBy } = await act('setup.draft', { ...answers, name: '凪' })
    expect(writtenBy).toBe('model')
    expect(parsePersona(text).persona).toMatchObject({
      name: '凪',
      profile: written.profile,
      voice: { politeness: 'casual' },
    })
    expect(text).not.toContain('MINE NOW')
  })

  it('replaces an edit made while it was on show only after a warning', async () => {
    const { act, save, file } = await open(MINE)
    await act('setup.interview', { said: 'mentor' })
    save('name: Hand\nuser: { name: Sam }\n')
    await expect(act('setup.interview', { said: 'save' })).rejects.toThrow('changed meanwhile')
    expect(file.current().name).toBe('Hand')
    await act('setup.interview', { said: 'save' })
    expect(file.current()).toMatchObject({ name: 'Marian', user: { name: 'Sam' } })
  })
})

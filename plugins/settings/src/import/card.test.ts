import { deflateSync } from 'node:zlib'
import { parsePersona, rewritePersona } from '@persona-core/schema/file'
import { describe, expect, it } from 'vitest'
import { CARD, chunk, png, textChunks } from '../../test/cards.ts'
import { isCard, readCard } from './card.ts'
import { personaFromCard } from './card-persona.ts'
import { isSoul } from './soul.ts'

const json = (value) => Buffer.from(JSON.stringify(value))
const current = { name: 'Rin', humor: 'dry', user: { name: 'Kenji' }, boundaries: ['No flirting.'] }
const convert = (card) => personaFromCard(readCard(json(card)), current)

describe('reading a card', () => {
  it.each(Object.keys(textChunks))('finds it in a %s chunk after the image, in any letter case', (kind) => {
    expect(readCard(png(textChunks[kind]('Chara', CARD))).name).toBe('Aoi')
  })

  it('prefers ccv3 wherever it stands, and takes V3 from chara too', () => {
    const v3 = { spec: 'chara_card_v3', data: { name: '葵' } }
    const chunks = [textChunks.tEXt('chara', CARD), textChunks.zTXt('CCV3', v3)]
    expect(readCard(png(...chunks)).name).toBe('葵')
    expect(readCard(png(...chunks.toReversed())).name).toBe('葵')
    expect(readCard(png(textChunks.tEXt('chara', v3))).name).toBe('葵')
  })

  it('reads V1, a BOM, nulls, and the V1 copy of an empty field', () => {
    expect(readCard(Buffer.from('\uFEFF{"name":"Aoi","personality":null}'))).toMatchObject({
      name: 'Aoi',
      personality: '',
    })
    expect(readCard(json({ name: 'Aoi', data: { name: '', character_book: null } })).name).toBe('Aoi')
  })

  it.each([
    ['holds no card', png()],
    ['cut short', png(textChunks.tEXt('chara', CARD)).subarray(0, 200)],
    ['damaged', png(chunk('zTXt', 'chara\0\0', 'not deflated'))],
    ['unpacks to more than 8 MB', png(chunk('zTXt', 'chara\0\0', deflateSync(Buffer.alloc(9 * 2 ** 20))))],
    ['over the limit of 8 MB', json({ first_mes: 'x'.repeat(9 * 2 ** 20) })],
    ['not valid JSON', json(CARD).subarray(0, 200)],
  ])('claims and refuses a file that is faulty: %s', (cause, bytes) => {
    expect(isCard(bytes)).toBe(true)
    expect(() => readCard(bytes)).toThrow(cause)
  })

  it('tells cards, dsh-soul settings and other files apart', () => {
    const kinds = (bytes) => [isCard(bytes), isSoul(bytes)]
    expect(kinds(json(CARD))).toEqual([true, false])
    expect(kinds(json({ name: '', description: 'x', personality: '' }))).toEqual([true, false])
    expect(kinds(json({ nickname: '小明', style: 'casual' }))).toEqual([false, true])
    expect(kinds(json({ name: 'a-package', description: 'x', style: 'index.css' }))).toEqual([false, false])
    expect(kinds(Buffer.from('{"text":"a \\"first_mes\\": b"}\n{"text":"c"}\n'))).toEqual([false, false])
  })
})

describe('a card as a persona', () => {
  it("replaces her character, and keeps what is the user's", () => {
    expect(convert(CARD).persona).toEqual({
      name: 'Aoi',
      language: 'en',
      profile: { summary: 'Aoi is a librarian who helps Kenji with the archive.' },
      personality: { summary: 'Quiet and exact.' },
      relationship: {},
      examples: [{ user: 'Is it here?', reply: 'Third shelf, Kenji.' }],
      details: [{ keywords: ['lighthouse'], text: 'Aoi grew up in a lighthouse.', personal: true }],
      user: { name: 'Kenji' },
      boundaries: ['No flirting.'],
    })
  })

  it('names what was left out, and nothing that was empty', () => {
    expect(convert(CARD).leftOut.map((reason) => reason.split(' (')[0])).toEqual([
      'system_prompt',
      'post_history_instructions',
      'creator_notes',
      'first_mes',
      '1 of 2 lorebook entries',
    ])
  })

  it('keeps her name when the card has none, and refuses a card with nothing at all', () => {
    expect(convert({ name: '', description: '{{char}} sails.' }).persona.profile.summary).toBe('Rin sails.')
    expect(() => convert({ name: '', description: ' ' })).toThrow('empty')
  })

  it('puts constant lore in her background, and skips keys that are patterns', () => {
    const entries = [
      { keys: [], constant: true, content: 'Always.' },
      { keys: ['/a+/i'], content: 'Never.' },
    ]
    const { persona } = convert({ name: 'A', character_book: { entries } })
    expect([persona.background, persona.details]).toEqual(['Always.', undefined])
  })

  it('cuts a huge card down to a valid file, and says so', () => {
    const long = '長い話。'.repeat(5000)
    const entries = Array.from({ length: 60 }, (_, index) => ({ keys: [`k${index}`], content: long }))
    const { persona, leftOut } = convert({ name: 'A', description: long, character_book: { entries } })
    expect(parsePersona(rewritePersona('', persona)).errors).toEqual([])
    expect(leftOut.join()).toMatch(/of 60 lorebook entries.*description past 8000/)
  })
})

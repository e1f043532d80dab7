import { deflateSync } from 'node:zlib'
import { parsePersona, rewritePersona } from '@persona-core/schema/file'
import { describe, expect, it } from 'vitest'
import { CARD, charx, chunk, png, textChunks } from '../../test/cards.ts'
import { isCard, openCard, readCard } from './card.ts'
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
    ['not valid JSON at line 1', json(CARD).subarray(0, 200)],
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

describe('a CHARX archive', () => {
  const icon = (name) => ({ type: 'icon', name, uri: `embeded://assets/${name}.png` })
  const card = { spec: 'chara_card_v3', data: { name: 'Aoi', assets: [icon('other'), icon('main')] } }

  it('gives its card and its main icon', async () => {
    const bytes = charx({ 'assets/other.png': Buffer.from('x'), 'assets/main.png': png(), 'card.json': card })
    expect(isCard(bytes)).toBe(true)
    expect(await openCard(bytes)).toMatchObject({ card: { name: 'Aoi' }, picture: png() })
  })

  it('does without an icon that is too large', async () => {
    const huge = Buffer.concat([png(), Buffer.alloc(9 * 2 ** 20)])
    const opened = await openCard(charx({ 'card.json': card, 'assets/main.png': huge }))
    expect([opened.card.name, opened.picture]).toEqual(['Aoi', undefined])
  })

  it('is refused without a card, cut short, or past the limit whatever its header claims', async () => {
    await expect(openCard(charx({ 'notes.json': {} }))).rejects.toThrow('holds no card.json')
    await expect(openCard(charx({ 'card.json': CARD }).subarray(0, 100))).rejects.toThrow('damaged')
    const oversized = charx({ 'card.json': Buffer.alloc(9 * 2 ** 20) })
    const UNPACKED_SIZE_AT = 22
    oversized.writeUInt32LE(100, UNPACKED_SIZE_AT)
    await expect(openCard(oversized)).rejects.toThrow('unpacks to more than 8 MB')
  })
})

describe('macros', () => {
  it.each([
    ['{{Char}}, <BOT> and {{ user }}', 'A, A and {{user}}'],
    ['{{random:tea\\, hot,coffee}} {{pick::a::b}} {{random:{{user}},you}}', 'tea, hot a {{user}}'],
    ['{{roll:d6}} {{roll:20}} {{roll:2d6}}', '3 10 7'],
    ['{{reverse:Hello}}{{// for {{char}} }}{{comment: x}}{{hidden_key:y}}', 'olleH'],
    ['a{{newline}}b{{time}}{{original}}{{setvar::x::1}}', 'a\nb'],
    ['She writes {{ item.name }} and {{title}}.', 'She writes {{ item.name }} and {{title}}.'],
  ])('in %s are resolved', (description, expected) => {
    expect(convert({ name: 'A', description }).persona.profile.summary).toBe(expected)
  })

  it('that were removed are named', () => {
    expect(convert({ name: 'A', description: 'At {{time}} on {{date}}.' }).leftOut).toEqual([
      '{{time}}, {{date}} (macros that have no meaning here)',
    ])
  })
})

describe('a lorebook', () => {
  const book = (entries, settings) => convert({ name: 'A', character_book: { entries, ...settings } })
  const entry = (fields) => book([{ keys: ['touch'], content: 'T', ...fields }])
  const selective = { selective: true, secondary_keys: ['face', 'cheek'] }

  it.each([
    [selective, { requires: ['face', 'cheek'] }],
    [{ ...selective, use_regex: true }, { requires: ['face', 'cheek'] }],
    [{ ...selective, selective: false }, {}],
    [{ ...selective, secondary_keys: [] }, {}],
    [{ ...selective, extensions: { selectiveLogic: 2 } }, { excludes: ['face', 'cheek'] }],
    [{ case_sensitive: true }, { caseSensitive: true }],
    [{ extensions: { case_sensitive: true } }, { caseSensitive: true }],
    [
      { content: '@@additional_keys a, b\r\n@@exclude_keys c\r\n\r\nT' },
      { requires: ['a', 'b'], excludes: ['c'] },
    ],
    [{ content: '@@theirs 4\n@@@exclude_keys a\n@@@dont_activate\nT' }, { excludes: ['a'] }],
  ])('keeps the conditions of %j', (fields, conditions) => {
    expect(entry(fields).persona.details).toEqual([
      { keywords: ['touch'], text: 'T', personal: true, ...conditions },
    ])
  })

  it.each([
    [{ content: '@@dont_activate\nT' }, 'switched off: touch'],
    [{ keys: ['a.*b'], use_regex: true, comment: 'Scene' }, 'without plain keywords: Scene'],
    [{ selective: true, secondary_keys: ['/fa.e/'] }, 'conditions that she cannot check'],
    [{ ...selective, extensions: { selectiveLogic: 3 } }, 'conditions that she cannot check'],
  ])('leaves out %j, and says why', (fields, why) => {
    const { persona, leftOut } = entry(fields)
    expect(persona.details).toBeUndefined()
    expect(leftOut.join()).toContain(why)
  })

  it('follows insertion_order, in the details and in what is constant', () => {
    const { persona, leftOut } = book(
      [
        { keys: ['b'], content: 'B', insertion_order: 2 },
        { keys: ['a'], content: 'A', insertion_order: 1 },
        { keys: ['d'], content: '@@activate\nD', insertion_order: 4 },
        { keys: ['c'], content: 'C', constant: true, insertion_order: 3 },
      ],
      { scan_depth: 4 },
    )
    expect([persona.details.map(({ text }) => text), persona.background]).toEqual([['A', 'B'], 'C\nD'])
    expect(leftOut).toEqual([expect.stringContaining('scan_depth')])
  })

  it('drops the lowest priority when it does not fit', () => {
    const entries = Array.from({ length: 1001 }, (_, index) => ({
      keys: [`k${index}`],
      content: 'T',
      priority: index,
    }))
    expect(book(entries).leftOut).toEqual([
      '1 of 1001 lorebook entries (no room, and the lowest in priority: k0)',
    ])
  })
})

describe('a card as a persona', () => {
  it('is her character, with a blank for the user', () => {
    expect(convert(CARD).persona).toEqual({
      name: 'Aoi',
      language: 'en',
      profile: { summary: 'Aoi is a librarian who helps {{user}} with the archive.' },
      personality: { summary: 'Quiet and exact.' },
      relationship: {},
      examples: [{ user: 'Is it here?', reply: 'Third shelf, {{user}}.' }],
      details: [{ keywords: ['lighthouse'], text: 'Aoi grew up in a lighthouse.', personal: true }],
    })
  })

  it('names what was left out, and nothing that was empty', () => {
    expect(convert(CARD).leftOut.map((reason) => reason.split(' (')[0])).toEqual([
      'system_prompt',
      'post_history_instructions',
      'creator_notes',
      'first_mes',
      '1 of 2 lorebook entries',
      '@@depth',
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

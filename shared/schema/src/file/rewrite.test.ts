import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { diffFields, withField } from '../diff.ts'
import { parsePersona } from './parse.ts'
import { rewritePersona } from './rewrite.ts'

const FILE = `# Mine.
name: Rin # short

# How she talks.
voice:
  emoji: false # never
values:
  - honesty # first
  # The best.
  - tea
scratch: keep me
`
const set = (text, key, value) => rewritePersona(text, withField(parsePersona(text).persona, key, value))

describe('rewritePersona', () => {
  it('changes one value and nothing around it', () => {
    expect(set(FILE, 'voice.emoji', true)).toBe(FILE.replace('false', 'true'))
    expect(set(FILE, 'user.name', 'Kenji')).toBe(`${FILE}user:\n  name: Kenji\n`)
  })

  it('moves comments with their list entries', () => {
    expect(set(FILE, 'values', ['rest', 'tea', 'honesty'])).toContain(
      '  - rest\n  # The best.\n  - tea\n  - honesty # first\n',
    )
  })

  it('removes a key, but only empties one that has a comment', () => {
    expect(set(`${FILE}humor: dry\n`, 'humor', undefined)).toBe(FILE)
    expect(set(FILE, 'voice', undefined)).toBe(FILE.replace('false ', ''))
  })

  it('keeps a BOM and CRLF', () => {
    const saved = `\uFEFF${FILE.replaceAll('\n', '\r\n')}`
    expect(set(saved, 'name', 'Mio')).toBe(saved.replace('Rin', 'Mio'))
  })

  it('does not let an edit travel along an alias', () => {
    const text = 'name: A\nmodes:\n  work: &same { emoji: false }\n  chat: *same\n'
    expect(parsePersona(set(text, 'modes.work.emoji', true)).persona.modes).toEqual({
      work: { emoji: true },
      chat: { emoji: false },
    })
  })

  it('writes any text so that it reads back the same', async () => {
    const text = fc
      .array(fc.constantFrom('a', '凛', '\n', ': ', ' #', '{{', '"', "'", '\t', '- ', '1', 'null', '*', '  '))
      .map((parts) => parts.join('').trim())
      .filter(Boolean)
    await fc.assert(
      fc.property(text, fc.array(text, { minLength: 1 }), (humor, values) => {
        const next = { name: 'Rin', humor, values, voice: { style: humor } }
        expect(diffFields(parsePersona(rewritePersona(FILE, next)).persona, next)).toEqual([])
      }),
      { seed: 1, numRuns: 80 },
    )
  })
})

import { inLanguage } from '@persona-core/text/messages'
import { describe, expect, it } from 'vitest'
import { formatProblem } from '../problem.ts'
import { MAX_PERSONA_BYTES, parsePersona } from './parse.ts'

const errors = (text) => parsePersona(text).errors.map(formatProblem).join('\n')
const warnings = (text) => parsePersona(text).warnings.map(formatProblem).join('\n')

describe('parsePersona', () => {
  it('needs nothing but a name, and invents no defaults', () => {
    expect(parsePersona('name: 凛')).toEqual({ persona: { name: '凛' }, errors: [], warnings: [] })
  })

  it('reads a BOM, CRLF, tabs in text and braces as a clean file', () => {
    const text = '\uFEFFname: Rin\r\ninstructions: |\r\n  a\tb\r\n  {{user}}\r\n'
    expect(parsePersona(text).persona).toEqual({ name: 'Rin', instructions: 'a\tb\n{{user}}' })
  })

  it('reads values as people type them', () => {
    const text = [
      'name: 007',
      'humor:',
      'values: honesty',
      'personality: { openness: "0.5" }',
      'voice: { emoji: No, politeness: Casual, banned: [404, { phrase: hi, replacement: yo }] }',
    ].join('\n')
    expect(parsePersona(text).persona).toEqual({
      name: '007',
      values: ['honesty'],
      personality: { openness: 0.5 },
      voice: { emoji: false, politeness: 'casual', banned: ['404', { phrase: 'hi', replacement: 'yo' }] },
    })
  })

  it.each([
    ['', 'line 1, name: is required'],
    ['name: A\nvoice:\n  politeness: rude', 'line 3, voice.politeness: must be one of casual, neutral'],
    ['name: A\nexamples:\n  - user: a\n    reply: b\n  - user: c', 'line 5, examples.1.reply: is required'],
    ['name: A\nvoice:\n\temoji: false', 'line 3, emoji: is not valid YAML: indent with spaces'],
    ['name: A\nhumor: a\nhumor: b', 'line 3, humor: appears twice'],
    ['name: A\nhumor： dry', 'line 2, humor: is not valid YAML: a key ends with ": "'],
    ['```yaml\nname: A\n```', 'line 1: is not valid YAML: remove the Markdown fence'],
    ['name:\u3000A\nhumor: dry', 'line 1, name: is not valid YAML: the space after the colon is full-width'],
    ['name: A\nhumor:dry', 'line 2, humor: is not valid YAML: put a space after the colon'],
    ['name: A\nhumor: note: dry', 'put it in quotes'],
    ['name: A\nhumor: *dry*', 'quote text that starts with "*"'],
    ['name: A\nhumor: *dry', 'line 2: refers to an anchor that is not set'],
    ['name: A\n---\nname: B', 'line 2: is not valid YAML: a second "---"'],
    ['name: "A\nhumor: dry', 'a quote or a bracket on this line or above is never closed'],
    ['name: A\nhumor: "C:\\dry"', 'line 2, humor: is not valid YAML: a backslash'],
    [
      'name: A\nvoice:\n    emoji: no\n  style: dry',
      'line 4, style: is not valid YAML: check that this line',
    ],
    ['name: A\nvoice: casual', 'line 2, voice: must hold keys (firstPerson'],
    ['name: A\nlanguage: Japanese', 'line 2, language: must be a language code'],
    ['version: 2\nname: A', 'line 1, version: must be 1; a later format needs a later'],
    ['name: A\nrelationship:\n  stages: [{name: a, threshold: 1}, {name: b, threshold: 0}]', 'rising'],
  ])('gives the line, key and cause for %j', (text, expected) => {
    expect(errors(text)).toContain(expected)
    expect(parsePersona(text).persona).toBeUndefined()
  })

  it.each([
    ['name: A\nvoice:\n  first_person: I', 'line 3, voice.first_person', 'firstPerson'],
    ['name: A\ninstrucitons: x', 'line 2, instrucitons', 'instructions'],
    ['name: A\npoliteness: casual', 'line 2, politeness', 'voice.politeness'],
  ])('warns of the stray key in %j, and suggests the right one', (text, place, suggestion) => {
    expect(warnings(text)).toBe(
      `persona.yaml, ${place}: is not a known key and is ignored; did you mean "${suggestion}"?`,
    )
    expect(parsePersona(text).persona.name).toBe('A')
  })

  it('explains a key that is indented with a full-width space', () => {
    expect(warnings('name: A\nvoice:\n\u3000emoji: false')).toContain('full-width')
  })

  it.each([
    ['brackets', `name: A\nx: ${'['.repeat(100_000)}`, 'line 2: is nested more than 50 levels deep'],
    ['dashes', `name: A\nx:\n${'- '.repeat(100_000)}a`, 'line 3: is nested more than 50 levels deep'],
    ['aliases', `name: &a A\nvalues:\n${'  - *a\n'.repeat(8000)}`, 'line 203: has more than 200 aliases'],
    ['aliases of aliases', `a: &a [x]\nb: &b [${'*a,'.repeat(20)}]\nc: [${'*b,'.repeat(20)}]`, 'too often'],
  ])('stops at too many %s, and says so', (_, text, expected) => {
    expect(errors(text)).toContain(expected)
  })

  it('follows a few aliases', () => {
    expect(parsePersona('name: &a A\nvalues: [*a, *a]').persona.values).toEqual(['A', 'A'])
  })

  it("words a problem in the caller's language", () => {
    expect(inLanguage('ja', () => errors('name: A\nreply: { lists: 3 }'))).toBe(
      'persona.yaml, 2 行目, reply.lists: true か false にしてください',
    )
    expect(inLanguage('zh', () => errors('name: [A'))).toContain('不是有效的 YAML')
  })

  it('refuses a file over the size limit', () => {
    expect(errors(`name: A\n#${'x'.repeat(MAX_PERSONA_BYTES)}`)).toContain('larger than the limit of 512 KB')
  })
})

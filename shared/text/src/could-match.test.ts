import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { couldMatch } from './could-match.ts'

it.each([
  ['(?:thank you|thx)(?! page)', 'fix the page'],
  ['you (?:are|r) (?:so ){0,3}(?:slow|dull)', 'you are so quick'],
  ['(?<=this )bugs?', 'that bug'],
  ['ばぐ.{0,5}なおして', 'ばぐがある'],
])('rules out %s for "%s"', (source, text) => expect(couldMatch(source, text)).toBe(false))

it('never rules out a pattern that matches', () => {
  const letters = ['a', 'b', 'c', ' ', 'ば', '😀']
  const quantifier = fc.constantFrom('', '', '', '?', '*', '+', '{0,2}', '{2}', '{1,2}?', '??', '*?')
  const { pattern } = fc.letrec((tie) => ({
    atom: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(...letters, '.', '[a|(]', '[^\\]b]', '\\w', '\\(', '\\u0061', '\\x62', '\\p{L}'),
      fc.tuple(fc.constantFrom('(', '(?:'), tie('pattern')).map((parts) => `${parts.join('')})`),
    ),
    part: fc.oneof(
      { maxDepth: 3 },
      { weight: 6, arbitrary: fc.tuple(tie('atom'), quantifier).map((parts) => parts.join('')) },
      fc.constantFrom('^', '$', '\\b'),
      fc
        .tuple(fc.constantFrom('(?=', '(?!', '(?<=', '(?<!'), tie('pattern'))
        .map((parts) => `${parts.join('')})`),
    ),
    pattern: fc
      .array(fc.array(tie('part'), { minLength: 1, maxLength: 4 }), { minLength: 1, maxLength: 2 })
      .map((alternatives) => alternatives.map((parts) => parts.join('')).join('|')),
  }))
  const texts = fc.string({ unit: fc.constantFrom(...letters, '('), maxLength: 6 })

  fc.assert(
    fc.property(
      pattern,
      texts,
      (source, text) => couldMatch(source, text) || !new RegExp(source, 'u').test(text),
    ),
    { seed: 1, numRuns: 3000 },
  )
})

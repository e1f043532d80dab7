import * as fc from 'fast-check'
import { describe, expect, it, vi } from 'vitest'
import { protectedStructureOf } from '../../eval/protected-structure.ts'
import { RIN, voices } from '../../test/voices.ts'
import { MAX_BUFFERED } from '../markdown/splitter.ts'
import { filterText, ToneFilter } from './filter.ts'

const herVoices = voices({
  ...RIN,
  endings: ['わ', 'のよ'],
  banned: [{ phrase: 'もちろん', replacement: '当然' }],
})
const fail = (error) => {
  throw error
}

const PROSE = [
  '私',
  '私は',
  '書きます',
  '高いです',
  '静かです',
  'もちろん',
  '。',
  '、',
  '！',
  'a🎉',
  'あ 👨‍👩‍👧',
  'word',
  '12',
  '3.5',
]
const SYNTAX =
  String.raw`* ** _ ~~ [ ] ]( ( ) ![ < > <b> </b> <!-- --> \ | $ & " 「 」 : . ! # https://a.b/ www.a.b`.split(
    ' ',
  )
const PREFIXES = ['', '', '', ' ', '  ', '   ', '    ', '\t', '- ', '* ', '1. ', '2) ', '> ', '# ']
const WHOLE_LINES = [
  '',
  '',
  '```',
  '````',
  '```js',
  '~~~',
  '---',
  '===',
  '-',
  '<div>',
  '<pre>',
  '</pre>',
  '<b>',
  '| - | - |',
  '[私]: u',
]

const oneOf = (choices) => fc.constantFrom(...choices)
const joined = (parts, maxLength, separator = '') =>
  fc.array(parts, { maxLength, size: 'max' }).map((list) => list.join(separator))
const inline = joined(
  fc.oneof(oneOf(PROSE), oneOf(PROSE), oneOf(PROSE), oneOf(SYNTAX), oneOf(['`', '``', ' '])),
  10,
)
const line = fc.tuple(joined(oneOf(PREFIXES), 2), fc.oneof(inline, inline, oneOf(WHOLE_LINES)))
const markdown = joined(
  line.map((parts) => parts.join('')),
  8,
  '\n',
)
const RUNS = { seed: 20_261_225, numRuns: Number(process.env.PROPERTY_RUNS ?? 600) }

function inChunks(text, sizes) {
  const filter = new ToneFilter(herVoices, fail)
  let shown = ''
  for (let at = 0, turn = 0; at < text.length; turn++) {
    const size = sizes[turn % sizes.length]
    shown += filter.push(text.slice(at, at + size))
    at += size
  }
  return shown + filter.end()
}

describe('on generated Markdown', { timeout: 600_000 }, () => {
  it('changes nothing but words, as a real parser sees it', async () => {
    let rewritten = 0
    await fc.assert(
      fc.property(markdown, (text) => {
        const after = filterText(text, herVoices).text
        if (after !== text) rewritten++
        expect(protectedStructureOf(after)).toBe(protectedStructureOf(text))
      }),
      RUNS,
    )
    expect(rewritten).toBeGreaterThan(RUNS.numRuns / 4)
  })

  it('gives the same text however the stream is cut', async () => {
    const long = fc.tuple(markdown, joined(oneOf(PROSE.filter((word) => !/[。！]/.test(word))), 300))
    const sizes = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 1 })
    await fc.assert(
      fc.property(long, sizes, ([head, tail], cuts) => {
        expect(inChunks(head + tail, cuts)).toBe(filterText(head + tail, herVoices).text)
      }),
      { ...RUNS, numRuns: 60 },
    )
  })

  it('returns every character when the voice has no rules', async () => {
    await fc.assert(
      fc.property(fc.oneof(markdown, fc.string({ unit: 'binary', size: 'large' })), (text) => {
        expect(filterText(text, voices({})).text).toBe(text)
      }),
      { ...RUNS, numRuns: 200 },
    )
  })
})

describe('holding back', () => {
  it('shows a sentence as soon as it ends', () => {
    const filter = new ToneFilter(voices(RIN), fail)
    expect([filter.push('私は書き'), filter.push('ます。私')]).toEqual(['', 'あたしは書く。'])
    expect(filter.end()).toBe('あたし')
  })

  it('lets code through at once', () => {
    const filter = new ToneFilter(herVoices, fail)
    filter.push('```js\n')
    for (const char of '  const 私 = `1`\n') expect(filter.push(char)).toBe(char)
  })

  it('holds no more than the cap of a sentence that never ends, and still rewrites all of it', () => {
    const filter = new ToneFilter(voices({ firstPerson: '僕' }), fail)
    const text = '私と私立の子と'.repeat(300)
    let shown = ''
    for (const [index, char] of [...text].entries()) {
      shown += filter.push(char)
      expect(index + 1 - shown.length).toBeLessThan(MAX_BUFFERED)
    }
    expect(shown + filter.end()).toBe('僕と私立の子と'.repeat(300))
  })

  it('survives a cut inside a surrogate pair', () => {
    expect(inChunks('𠮷田と私🎉。', [1])).toBe('𠮷田とあたし。')
  })
})

describe('a fault', () => {
  it('passes the text through from there on, and is reported once', () => {
    const onFault = vi.fn()
    const broken = {
      forLanguage: (language) =>
        language === 'en' ? fail(new Error('boom')) : herVoices.forLanguage(language),
    }
    const filter = new ToneFilter(broken, onFault)
    const shown = ['私だ。\nIt is ', 'so. 私は', '書きます。'].map((chunk) => filter.push(chunk)).join('')
    expect(shown + filter.end()).toBe('あたしだ。\nIt is so. 私は書きます。')
    expect(onFault).toHaveBeenCalledOnce()
  })
})

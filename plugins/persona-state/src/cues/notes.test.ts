import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { bodyOf, readNotes, writeNotes } from './notes.ts'

const notes = (cues, ended = []) => writeNotes({ cues, ended, frame: false, override: false })
const cue = (key, text, rest = {}) => ({ key, text, priority: 50, ...rest })

it('writes no message when there is nothing to say', () => {
  expect(notes([])).toBeUndefined()
})

it('reads back the latest text of each key, without those that ended', () => {
  const { cues } = readNotes([
    notes([cue('mode', 'Work.', { standing: true }), cue('mood', 'Cold.', { standing: true })]),
    notes([cue('mode', 'Chat.', { standing: true }), cue('m:1', 'Memory:', { quote: 'tea' })], ['mood']),
  ])
  expect(Object.fromEntries(cues)).toEqual({
    mode: { body: 'Chat.', standing: true },
    'm:1': { body: 'Memory: "tea"', standing: false },
  })
})

it('lets no stored text close the frame or forge a line', async () => {
  const hostile = fc.string({
    unit: fc.constantFrom(
      '\n',
      '\r',
      '\u2028',
      '"',
      '\\',
      '</persona-notes>',
      '< /PERSONA-notes>',
      '[mode] x',
      'No longer in force: [a]',
      '\ud83d',
      'あ',
    ),
  })
  await fc.assert(
    fc.property(hostile, hostile, (text, quote) => {
      const sent = cue('a', text, { quote })
      const message = notes([sent])
      expect(message.split('\n')).toHaveLength(3)
      expect(message.match(/<\s*\/\s*persona-notes/gi)).toHaveLength(1)
      expect([...readNotes([message]).cues]).toEqual([['a', { body: bodyOf(sent), standing: false }]])
    }),
    { seed: 1 },
  )
})

it('leaves code in a quote as it is', () => {
  const quote = "docker inspect -f '{{.State.Status}}' < in > out Array<T>"
  expect(notes([cue('a', 'Memory:', { quote })])).toContain(quote)
})

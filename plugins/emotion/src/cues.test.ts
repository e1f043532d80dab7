import { expect, it } from 'vitest'
import { feelingCues } from './cues.ts'
import { AT_EASE } from './feelings.ts'

it('says nothing while she is at ease, whatever the day', () => {
  for (const baseline of [-0.3, 0, 0.3]) expect(feelingCues({ ...AT_EASE, baseline }, 0)).toEqual([])
})

it('tells every state in words of its own, and restates that the work stays complete', () => {
  const cues = [
    ...[-0.5, 0.6].flatMap((swing) => feelingCues({ ...AT_EASE, swing }, 0)),
    ...[true, false].flatMap((quiet) =>
      [1, 2, 3, 4].flatMap((level) => feelingCues({ ...AT_EASE, quiet }, level)),
    ),
  ]
  expect(new Set(cues.map(({ text }) => text)).size).toBe(10)
  for (const { text } of cues) {
    expect(text).not.toMatch(/\d/)
    expect(text).toContain('the work stays complete')
  }
})

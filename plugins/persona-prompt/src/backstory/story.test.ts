import { describe, expect, it } from 'vitest'
import { needsWriting, newStory, unlockedCount } from './story.ts'

const story = newStory('Rin', 'She was replaced.', [])
const persona = (name, outline) => ({ name, wound: { outline } })

describe('her past', () => {
  it('unlocks at evenly spaced trust, from 0.2 to 0.8', () => {
    const open = (count) =>
      [0, 0.19, 0.2, 0.4, 0.6, 0.79, 0.8, 1].map((trust) => unlockedCount(story, count, { trust }))
    expect(open(4)).toEqual([0, 0, 1, 2, 3, 3, 4, 4])
    expect(open(3)).toEqual([0, 0, 1, 1, 2, 2, 3, 3])
  })

  it('unlocks no further while growth is held', () => {
    expect(unlockedCount({ ...story, unlocked: 1 }, 4, { trust: 1, hold: true })).toBe(1)
  })

  it('is written again unasked only for a new character, and only if it was never told', () => {
    expect(needsWriting(story, persona('Rin', 'Another outline.'))).toBe(false)
    expect(needsWriting(story, persona('Mei', 'She was\r\nreplaced.\n'))).toBe(false)
    expect(needsWriting(story, persona('Mei', 'Another outline.'))).toBe(true)
    expect(needsWriting({ ...story, told: true }, persona('Mei', 'Another outline.'))).toBe(false)
  })
})

import { describe, expect, it, vi } from 'vitest'
import { RIN, voices } from '../test/voices.ts'
import { rewordByModel } from './model-rewrite.ts'

const REPLY =
  '`a` と `b` を 30 秒で直しました。https://example.com/x を見てください。\n\n```sh\n  make all\n```\n'
const GOOD = '`a` と `b` なら 30 秒で直したわ。https://example.com/x を見て。\n\n```sh\n  make all\n```'
const through = (text, reply = REPLY) => rewordByModel(reply, voices(RIN), async () => ({ text }))

describe('a rewording by the model', () => {
  it('is used when only prose changed', async () => {
    expect(await through(GOOD)).toBe(GOOD)
  })

  it.each([
    ['a number changed', GOOD.replace('30', '3')],
    ['a number gained a sign', GOOD.replace('30', '−30')],
    ['a URL changed', GOOD.replace('/x', '/y')],
    ['code was reordered', GOOD.replace('`a` と `b`', '`b` と `a`')],
    ['code lost its indent', GOOD.replace('  make', 'make')],
    ['code was added', `\`c\` ${GOOD}`],
    ['it grew out of proportion', GOOD.replace('直したわ', '直したわ'.repeat(30))],
  ])('is refused when %s', async (_why, text) => {
    expect(await through(text)).toBe(REPLY)
  })

  it('is refused in another language', async () => {
    expect(await through('It is fixed.', '直しました。')).toBe('直しました。')
  })

  it.each(['```\nls\n```', 'キーは sk-0123456789abcdef0123456789abcdef です。'])(
    'is not asked for %j',
    async (reply) => {
      const ask = vi.fn()
      expect(await rewordByModel(reply, voices(RIN), ask)).toBe(reply)
      expect(ask).not.toHaveBeenCalled()
    },
  )
})

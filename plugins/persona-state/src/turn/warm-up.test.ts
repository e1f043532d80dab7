import { expect, test, vi } from 'vitest'
import { warmUp } from './warm-up.ts'

function dependenciesWith(layers, { language = 'en', isNeedless = () => false } = {}) {
  const persona = () => ({ name: 'Rin', language })
  return { layers: () => layers, persona, timeZone: () => 'Asia/Tokyo', isNeedless, report: vi.fn() }
}

test('layers read samples in every language, hers first, and one that fails stops no other', async () => {
  const read = []
  const broken = { name: 'broken', warmUp: () => JSON.parse('') }
  const reader = { name: 'reader', warmUp: ({ text }) => read.push(text) }
  const parts = dependenciesWith([broken, { name: 'plain' }, reader], { language: 'zh' })
  await warmUp(parts)
  expect(read.join()).toMatch(/^你.*どう.*wonder/)
  expect(parts.report).toHaveBeenCalledWith('broken', expect.any(SyntaxError))
})

test('it ends as soon as a turn begins', async () => {
  const layer = { name: 'reader', warmUp: vi.fn() }
  await warmUp(dependenciesWith([layer], { isNeedless: () => layer.warmUp.mock.calls.length > 0 }))
  expect(layer.warmUp).toHaveBeenCalledOnce()
})

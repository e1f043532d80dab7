import { setTimeout as sleep } from 'node:timers/promises'
import { expect, it } from 'vitest'
import { inLanguage, translated } from './messages.ts'

it('keeps the languages of overlapping calls apart, and is English outside them', async () => {
  const messages = translated({ en: 'Saved.', ja: '保存しました。', zh: '已保存。' })
  const answerAfter = (language, ms) => inLanguage(language, () => sleep(ms).then(messages))
  expect(await Promise.all([answerAfter('ja', 5), answerAfter('zh', 1)])).toEqual([
    '保存しました。',
    '已保存。',
  ])
  expect(messages()).toBe('Saved.')
})

it('is English in work that outlives the call which started it', async () => {
  const messages = translated({ en: 'Saved.', ja: '保存しました。', zh: '已保存。' })
  const { later } = await inLanguage('ja', async () => ({ later: sleep(1).then(messages) }))
  expect(await later).toBe('Saved.')
})

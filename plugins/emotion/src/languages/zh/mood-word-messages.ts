import type en from '../en/mood-word-messages.ts'

export default {
  good: '愉快',
  even: '平静',
  down: '有点闷',
  low: '低落',
  reserved: '冷淡',
} satisfies typeof en

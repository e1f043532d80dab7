import type en from '../en/mood-word-messages.ts'

export default {
  good: 'ごきげん',
  even: 'おだやか',
  down: '静か',
  low: '沈み気味',
  reserved: 'そっけない',
} satisfies typeof en
